/** The bundler turns such an import into the file's hashed address. */
declare module "*.mp3" {
  const address: string;
  export default address;
}

declare module "subset-font" {
  export default function subsetFont(
    font: Uint8Array,
    characters: string,
    options: { keepFeatures: string[] },
  ): Promise<Uint8Array>;
}
