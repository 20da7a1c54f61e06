import "@fontsource-variable/fredoka/wght.css";
import "./kit/kit.css";
import "./kit/controls/dock.css";
import "./screens/screens.css";
import { render } from "preact";
import { App } from "./screens/App";

if (!document.getElementById("too-old")) render(<App />, document.body);
