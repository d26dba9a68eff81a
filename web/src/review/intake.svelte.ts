/** How the last handful of files fared. */
export const intake = $state({ read: 0, total: 0, repeats: 0, refused: [] as string[] });
