/** scripts/playground.sh makes it from effects/. */
declare module "gallery" {
    /** Each effect's source, by its name. */
    export const samples: Record<string, string>;
}
