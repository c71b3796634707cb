import { test } from "vitest";
import { follow, pagesThatNeed } from "./follow.js";

test.for(pagesThatNeed("curl"))("$path can be followed", follow);
