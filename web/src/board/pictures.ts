/** The board, or the whole page, as a file. */
import { toBlob } from 'html-to-image';
import { download } from '../ui/files';

const PNG_SCALE = 2;

function standalone(board: SVGSVGElement): Blob {
  const copy = board.cloneNode(true) as SVGSVGElement;
  copy.querySelectorAll('.aid').forEach((aid) => aid.remove());
  for (const element of [copy, ...copy.querySelectorAll('*')]) {
    ['class', 'style', 'tabindex'].forEach((name) => element.removeAttribute(name));
  }
  copy.setAttribute('width', String(board.viewBox.baseVal.width));
  copy.setAttribute('height', String(board.viewBox.baseVal.height));
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

export function saveSvg(board: SVGSVGElement): void {
  download('board.svg', standalone(board));
}

export async function savePng(board: SVGSVGElement): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(standalone(board)) });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  download('board.png', await canvas.convertToBlob());
}

export async function saveWholeView(): Promise<void> {
  const { backgroundColor } = getComputedStyle(document.body);
  const filter = (node: Node) => !(node instanceof HTMLElement && node.matches('[popover], noscript'));
  const picture = await toBlob(document.body, { backgroundColor, pixelRatio: PNG_SCALE, skipFonts: true, filter });
  if (!picture) throw new Error('The view is too large for a picture.');
  download('tavola.png', picture);
}
