import start from "./zoo-front.js";

start();
