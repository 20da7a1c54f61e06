import "@fontsource-variable/fredoka/wght.css";
import "./kit/kit.css";
import "./kit/dock.css";
import "./shell/shell.css";
import { render } from "preact";
import { App } from "./shell/App";

render(<App />, document.body);
