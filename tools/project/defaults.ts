// Names that the command line's help gives, apart from the code behind them, which is slow to load.
export const DEFAULT_BOARD = "devkit_st7735"
export const DEFAULT_LANGUAGE = "en"
export const PROJECT_FILE = "pocket-arcade.json"
export const DEFAULT_PORT = 8320
