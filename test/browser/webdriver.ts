// Debian's Firefox and WebKit, each under its own WebDriver server.
import { spawn, spawnSync } from "node:child_process"
import type { TestContext } from "node:test"
import { Builder } from "selenium-webdriver"
import firefox from "selenium-webdriver/firefox.js"
import { findFreePort } from "selenium-webdriver/net/portprober.js"
import { DriverService } from "selenium-webdriver/remote/index.js"
import { once } from "node:events"
import { scratch } from "../support/cli.ts"

const pathOf = program => spawnSync("which", [program], { encoding: "utf8" }).stdout?.trim()

/** Both browsers download into the home folder, and keep their storage there. */
const environment = home => ({ PATH: process.env.PATH, HOME: home })

async function startFirefox(t: TestContext, home: string) {
  const options = new firefox.Options().setBinary(pathOf("firefox-esr")).addArguments("--headless")
  options.setPreference("browser.download.folderList", 2).setPreference("browser.download.dir", home)
  const service = new firefox.ServiceBuilder(pathOf("geckodriver")).setEnvironment(environment(home))
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(service)
    .build()
  t.after(() => driver.quit())
  return driver
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKit(t: TestContext, home: string) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  })
  const [number] = await once(display.stdout, "data")
  const port = await findFreePort()
  const service = new DriverService(pathOf("WebKitWebDriver"), {
    port,
    args: [`--port=${port}`],
    loopback: true,
    env: { ...environment(home), DISPLAY: `:${Number(number)}` },
  })
  const starting = service
    .start()
    .then(url => new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build())
  t.after(async () => {
    await starting.then(driver => driver.quit()).catch(() => {})
    await service.kill()
    display.kill()
  })
  return starting
}

export const BROWSERS = [
  { name: "Firefox", programs: ["firefox-esr", "geckodriver"], start: startFirefox },
  { name: "WebKit", programs: ["WebKitWebDriver", "Xvfb"], start: startWebKit },
].map(({ name, programs, start }) => ({
  name,
  skip: !programs.every(pathOf) && `it needs ${programs.join(" and ")} on the PATH`,
  async open(t: TestContext) {
    const home = scratch()
    return { driver: await start(t, home), home }
  },
}))
