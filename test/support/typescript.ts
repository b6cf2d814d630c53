// A maker's folder as `tsc` and an editor see it.
import { join } from "node:path"
import ts from "typescript"

export function openEditor(folder) {
  const { config } = ts.readConfigFile(join(folder, "tsconfig.json"), ts.sys.readFile)
  const { options, fileNames, errors } = ts.parseJsonConfigFileContent(config, ts.sys, folder)
  const typed = new Map()
  const textOf = path => (ts.sys.readFile(path) ?? "") + (typed.get(join(path)) ?? "")
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
    getCompilationSettings: () => options,
    getScriptFileNames: () => fileNames,
    getScriptVersion: path => typed.get(join(path)) ?? "",
    getScriptSnapshot: path => ts.ScriptSnapshot.fromString(textOf(path)),
    getCurrentDirectory: () => folder,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  })
  return {
    /** Adds text to the end of a file, without saving it. */
    type(name, text) {
      typed.set(join(folder, name), text)
      return this
    },
    /** What is offered at the end of a file, with the module that it would be imported from. */
    completions(name) {
      const path = join(folder, name)
      const preferences = { includeCompletionsForModuleExports: true, allowIncompleteCompletions: true }
      const { entries } = service.getCompletionsAtPosition(path, textOf(path).length, preferences)
      return entries.map(({ name, source }) => (source ? `${name} from ${source}` : name))
    },
    problems: () =>
      [...errors, ...ts.getPreEmitDiagnostics(service.getProgram())].map(
        ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
      ),
  }
}
