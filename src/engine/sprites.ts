// Sprites and the camera. The engine puts back what was under a sprite, and marks what has changed.
export { camera, cameraX, cameraY, showMap } from "./draw/camera"
export { liftSprites, sprite, startSprites } from "./draw/sprites"
