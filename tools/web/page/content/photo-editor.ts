// The form in which a photo's square is chosen, beside how the handheld will show it.
import { spell } from "../../../content/errors.ts"
import { inWholePixels } from "./crop.ts"
import { Cropper } from "./cropper.ts"
import { Editor } from "./editor.ts"
import { intakeOf } from "./intakes.ts"
import { paint } from "./paint.ts"
import type { Shelf } from "./shelf.ts"
import type { OpenPhoto } from "./bench-protocol.ts"
import type { Workshop } from "./workshop.ts"

export function editPhoto({ picture, size }: OpenPhoto, shelf: Shelf, workshop: Workshop): Editor {
  const editor = new Editor("photo-editor", shelf)
  const canvas = editor.part<HTMLCanvasElement>("crop")
  const cropper = new Cropper(canvas, editor.field("zoom"), picture, size)
  cropper.onChange = () =>
    editor.update(async () => {
      const { item, notices } = await workshop.run(bench => bench.packPhoto(inWholePixels(cropper.crop)))
      paint(editor.part("crop-preview"), intakeOf(item.kind).packer.preview!(item))
      editor.part("editor-notes").textContent = notices.map(spell).join("\n")
      editor.field("label").defaultValue = item.title
      return item
    })
  cropper.onChange()
  canvas.focus()
  return editor
}
