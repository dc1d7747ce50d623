import { COLOURS } from '../svg/style.js';

const { paper, floor, rule, ink, faint, start, startFill, win, item, error, warning } = COLOURS;

const FRAME = `
*{box-sizing:border-box}
[hidden],[data-mode=map] #game,[data-mode=play] #explore,[data-mode=puzzles] :is(main,aside),body:not([data-mode=puzzles]) #chart,#details:empty{display:none!important}
body{margin:0;height:100vh;height:100dvh;display:grid;grid-template:auto minmax(0,1fr)/minmax(0,1fr) clamp(20rem,32vw,30rem);
background:${paper};color:${ink};font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
header{grid-column:1/-1;display:flex;gap:1rem;align-items:center;padding:.5rem 1rem;background:${floor};border-bottom:1px solid ${rule}}
h1{flex:1;margin:0;font:1.3rem Georgia,serif;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
h2{margin:1.1rem 0 .35rem;font-size:.78rem;letter-spacing:.06em;text-transform:uppercase;color:${faint}}
h3{margin:0;font:1.25rem Georgia,serif}
p{margin:.5rem 0;white-space:pre-wrap}
button,input,select{font:inherit;color:inherit}
button,select,input:not([type=checkbox]){min-height:2.3rem;padding:.25rem .8rem;border:1px solid #b9b09e;border-radius:.5rem;background:#fff}
button{cursor:pointer}
button:hover{background:${startFill}}
button.main,button[aria-pressed=true]{background:${ink};border-color:${ink};color:#fff}
:focus-visible{outline:2px solid ${start};outline-offset:1px}
#viewport:focus-visible,#log:focus-visible,#details:focus-visible{outline-offset:-2px}
nav{display:flex;gap:.3rem}
main{position:relative;overflow:hidden}
#viewport{height:100%;touch-action:none;user-select:none;-webkit-user-select:none;cursor:grab}
#viewport>svg{display:block}
#chart{grid-area:2/1/-1/-1;overflow:auto;outline-offset:-2px}
#chart svg{display:block;margin:auto}
#zoom{position:absolute;left:.7rem;bottom:.7rem;display:flex;gap:.3rem}
aside{display:flex;flex-direction:column;min-height:0;background:${floor};border-left:1px solid ${rule}}
@media (max-width:46rem) and (orientation:portrait),(max-width:32rem){
body{grid-template:auto minmax(0,2fr) minmax(0,3fr)/minmax(0,1fr)}
body[data-mode=map]{grid-template-rows:auto minmax(0,3fr) minmax(0,2fr)}
aside{border-left:0;border-top:1px solid ${rule}}
#game #choices{flex-wrap:nowrap;overflow-x:auto}
}
@media (pointer:coarse){button,select,input:not([type=checkbox]){min-height:2.75rem;min-width:2.75rem}}
@media (prefers-reduced-motion:no-preference){#sheet.gliding{transition:transform .3s}}
`;

const EXPLORER = `
#search{flex:none;margin:.8rem 1rem .3rem}
#browse{overflow-y:auto;padding:0 1rem 1rem}
#details{margin:.6rem 0;padding:.8rem 1rem;background:#fff;border:1px solid ${rule};border-radius:.7rem}
#details .close{float:right;margin:-.3rem -.5rem 0 .5rem;border:0}
ul{margin:0;padding:0;list-style:none}
#legend{display:flex;flex-wrap:wrap;gap:.2rem 1rem;font-size:.85rem;color:${faint}}
#legend li{display:flex;gap:.3rem;align-items:center}
.list button{width:100%;padding:.3rem .5rem;border:0;background:none;text-align:left}
.list button:hover{background:${startFill}}
small{color:${faint};font-size:.85rem}
.list small{margin-left:.5rem}
b.error{color:${error}}
b.warning{color:${warning}}
.room{cursor:pointer}
.searching .room:not(.match),.searching .way{opacity:.25}
#sheet .chosen .shadow,#sheet .here .shadow{opacity:1;fill:#ffc53d;stroke:#ffc53d;stroke-width:16;transform:translateY(-3px)}
`;

const GAME = `
#counters{flex:none;display:flex;flex-wrap:wrap;gap:0 1.2rem;margin:0;padding:.4rem 1rem;list-style:none;border-bottom:1px solid ${rule};font-size:.92rem}
#counters:empty{display:none}
#log{flex:1;min-height:0;overflow-y:auto;padding:.4rem 1rem;font:1.05rem/1.5 Georgia,serif}
#log .title{font-size:1.4rem}
#log .intro,#log .refusal{font-style:italic}
#log .room{margin-top:.9rem;font-weight:bold;cursor:auto}
#log .typed{margin-top:1rem;padding-top:.5rem;border-top:1px solid ${rule};color:${start};font:600 .95rem system-ui,sans-serif}
#log .exits,#log .notice{color:${faint};font:.92rem system-ui,sans-serif}
#log .items{color:${item}}
#log .help{font:.8rem/1.5 ui-monospace,monospace}
#log .question{font-weight:bold}
#log .won,#log .right{color:${win};font-weight:bold}
#log .lost,#log .wrong,#log .warning{color:${error};font-weight:bold}
#choices,#prompt,#options{flex:none;display:flex;gap:.35rem;padding:.25rem 1rem}
#choices{flex-wrap:wrap;max-height:8.5rem;overflow-y:auto;padding-top:.5rem;border-top:1px solid ${rule}}
#choices button{flex:none;max-width:100%;border-radius:1.4rem;font-size:.92rem}
#line{flex:1;min-width:0}
#options{align-items:center;padding-bottom:.5rem;font-size:.88rem}
#options label{flex:1}
`;

/** In the fog, the map shows only what the player has seen. Its tooltips would say more, so it takes no pointer. */
const FOG = `
.fog #sheet{pointer-events:none}
.fog #sheet :is(.floor,.room,.way):not(.seen),.fog #sheet .spoiler,.fog .room:not(.visited) .name{display:none}
.fog .way:not(.known) :is(.head,.target,.cap),.fog .backing{display:none}
.fog #sheet .room:not(.start) .wall{fill:#fff;stroke:${ink};stroke-width:1.3;stroke-dasharray:none}
.fog #sheet .room.start .wall{fill:${startFill}}
.fog #sheet .room:not(.visited) .wall{fill:${floor};stroke:${faint};stroke-dasharray:3 5}
.fog .room:not(.visited) .shadow{display:none}
.fog #sheet .name{fill:${ink}}
.fog #sheet .line{stroke:${COLOURS.line};stroke-width:2;stroke-dasharray:none}
.fog #sheet .head{fill:${COLOURS.line}}
`;

export const PAGE_STYLE = FRAME + EXPLORER + GAME + FOG;
