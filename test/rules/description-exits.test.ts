import { saying, testRule, withExits } from '../support/rule-table.js';

function described(description) {
  const map = withExits({ start: { N: 'win' }, win: {} });
  map.start.description = description;
  return { name: description, map, options: { verbose: true } };
}

testRule('description-exits', [
  { ...described('A door leads north.'), finds: [] },
  {
    ...described('To the south is a door, and a path runs north-east.'),
    finds: [{ message: saying('south and northeast') }],
  },
  { ...described('A painting is nailed to the west wall of East Lodge.'), finds: [] },
  { ...described('The road runs east-west.'), finds: [] },
]);
