/** See `iconLists` in vite.config.ts. */
declare module "*.icons" {
  const paths: Record<string, string>;
  export default paths;
}
