import { type Proxy, startNginx, startReplica } from "../support/deployment";
import { NEXT_BUILD, type Server } from "../support/server";
import { test as base, expect } from "../support/test";

interface Deployment {
  first: Server;
  second: Server;
  nginx: Proxy;
}

const test = base.extend<{ isUpdating: boolean; deployment: Deployment }>({
  isUpdating: [false, { option: true }],
  deployment: async ({ isUpdating }, use) => {
    const first = await startReplica();
    const second = await startReplica(isUpdating ? NEXT_BUILD : []);
    const nginx = await startNginx(first, second);
    await use({ first, second, nginx });
    await Promise.all([nginx.stop(), first.stop(), second.stop()]);
  },
});

test.use({ ignoreHTTPSErrors: true });

test("a game goes on to its end while one replica is stopped", async ({ game, deployment }) => {
  const { first, second, nginx } = deployment;
  await game.play(`${nginx.url}/sudoku`);
  await game.enter((await game.movesLeft()).slice(0, 5));
  const values = await game.values();
  for (const { port } of [first, second]) expect(nginx.accessLog()).toContain(`:${port} `);

  await first.stop();
  await game.reload();
  await game.uncover();
  expect(await game.values()).toBe(values);
  await game.finish();

  for (let turn = 0; turn < 4; turn++) {
    await expect(await game.page.request.get(`${nginx.url}/api/v1/sudoku?level=hard`)).toBeOK();
  }
  expect(nginx.accessLog()).not.toContain("level=hard");
});

test.describe("half-way through an update", () => {
  test.use({ isUpdating: true });

  test("a page from either build finds its own files", async ({ request, deployment }) => {
    const { first, second, nginx } = deployment;
    const builds = new Set<string>();
    for (const replica of [first, second]) {
      const build = (await request.get(replica.url)).headers()["x-pencilmark-build"] ?? "";
      builds.add(build);
      for (let turn = 0; turn < 4; turn++) {
        await expect(await request.get(`${nginx.url}/pkg/${build}/site.css`)).toBeOK();
      }
    }
    expect(builds.size).toBe(2);
  });
});
