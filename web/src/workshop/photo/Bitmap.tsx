import type { CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  picture: ImageBitmap | ImageData;
  class?: string;
  style?: CSSProperties;
}

/** A canvas, since the content security policy allows no image that is not one of our files. */
export function Bitmap({ picture, ...looks }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (picture instanceof ImageData) pen?.putImageData(picture, 0, 0);
    else pen?.drawImage(picture, 0, 0);
  }, [picture]);
  return <canvas ref={canvas} width={picture.width} height={picture.height} {...looks} />;
}
