const MOST_MEGABYTES = 64;

export function download(name: string, data: Blob | string | Uint8Array, type = 'application/octet-stream'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(data instanceof Blob ? data : new Blob([data as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** None if the user cancels. */
export function chooseFiles({ multiple = false, accept = '' } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple, accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

export async function readFile(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MOST_MEGABYTES << 20) throw new Error(`the file is over the limit of ${MOST_MEGABYTES} MB`);
  return new Uint8Array(await file.arrayBuffer());
}

export async function fetchBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}
