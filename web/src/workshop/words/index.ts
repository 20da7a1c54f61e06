import { catalogue } from "../../kit/language";
import { de } from "./de";
import { en } from "./en";
import { sv } from "./sv";

export const words = catalogue({ en, de, sv });
