import { EVERYTHING, openZooWith, walkTo } from "../own-zoo.mjs";

export async function ownZoo(app, visit, start) {
  await openZooWith(app, { animals: ["lion", "giraffe", "monkey"], missions: ["snowman"] });
  await visit("first-residents");
  await app.tap("sticker-lion");
  await visit("poked");
  await app.tap("food-sausage");
  await visit("fed");

  const full = await start();
  await openZooWith(full, EVERYTHING);
  const grounds = await full.run(() =>
    [...document.querySelectorAll("[data-ground]")].map((it) => it.dataset.ground),
  );
  for (const ground of grounds) {
    await walkTo(full, ground);
    await visit(`full-${ground}`, full);
  }
}
