/** One of the Game Icons, given as its path, in the colour of the text around it. */
export function Glyph({ path, className }: { path: string | undefined; className: string }) {
  return (
    <svg viewBox="0 0 512 512" className={`shrink-0 fill-current ${className}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
