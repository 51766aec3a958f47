import handler, * as peer from "../peer/worker.ts";
import { countedClass, countedHandler } from "./counter.ts";

export const Chat = countedClass(peer.Chat);
export default countedHandler(handler);
