/** See `iconLists` in vite.config.ts. */
declare module "*.icons" {
  const paths: Record<string, string>;
  export default paths;
}

/** The address of the same paths as JSON, for a list too large to be part of a script. */
declare module "*.icons?file" {
  const address: string;
  export default address;
}
