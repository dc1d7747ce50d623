import { createContext } from 'react';
import { glyphsFor } from '../../../render/terminal/glyphs.js';

/** How rows are to be painted. */
export const LookContext = createContext({ color: false, glyphs: glyphsFor(false) });
