import { type Theme, words } from './theme.js';

export const castle: Theme = {
  title: 'The Sleeping Keep',
  adjectives: words(`
    dusty gilded ruined narrow grand draughty sooty painted vaulted gloomy cold bare tiled panelled mouldy crimson
    green blue silent shabby old lofty cramped moonlit musty faded scorched stately secret round long looted`),
  nouns: words(`
    hall gallery chapel library armoury kitchen pantry study parlour nursery bedroom cloister scullery buttery
    larder vestry salon closet lobby corridor archive treasury laundry bakery ballroom anteroom guardroom
    storeroom workshop refectory dormitory oratory`),
  details: [
    'A portrait watches you sourly.',
    'Moths have eaten half a tapestry.',
    'A suit of armour lacks its head.',
    'Candle wax has pooled on the floor.',
    'A mouse sits boldly on a stool.',
    'The clock has stopped at ten past two.',
    'A chess game waits for its next move.',
    'Rain ticks against an arrow slit.',
    'The ashes here are still warm.',
    'A cracked mirror shows you twice.',
    'Cobwebs sag from the beams.',
    'A lute lies here with one string.',
    'Somewhere a shutter is banging.',
    'A banner hangs by its last thread.',
    'Ivy has prised the window apart.',
    'A guard snores under an inch of dust.',
    'One floor stone rocks as you cross.',
    'An owl has moved into the rafters.',
    'It smells faintly of cloves.',
    'A goblet lies where it rolled.',
    'A stone lion has lost its nose.',
    'Someone has carved a rude rhyme here.',
    'A bell rope sways by itself.',
    'An empty birdcage stands open.',
  ],
  passages: [
    ['A doorway leads', 'Doorways lead'],
    ['An arch opens', 'Arches open'],
    ['A passage runs', 'Passages run'],
  ],
  stairs: 'A spiral stair leads',
  opening: 'The portcullis drops behind you. Everyone here has slept for a century.',
  token: ['waking rune', 'waking runes'],
  aim: 'ring the great bell',
  finds: [
    'A waking rune burns on the wall, and you learn its sound.',
    'A waking rune is set into the floor. You say it aloud.',
    'You trace a waking rune on the lintel, and it hums.',
  ],
  door: 'door',
  key: ['key', 'keys'],
  win: {
    name: 'belfry',
    sign: 'A faint hum of bronze draws you',
    description: 'You haul on the rope and the great bell speaks. All through the keep, people begin to yawn.',
  },
  losses: [
    {
      name: 'oubliette',
      sign: 'A rotten, sagging floor stretches',
      description: 'The boards part like wet paper. The cell beneath was built for forgetting people, and it works.',
    },
    {
      name: 'kennels',
      sign: 'Deep claw marks lead',
      description: 'Not everything here is asleep. The hounds have been awake, and hungry, the whole time.',
    },
    {
      name: 'spindle-room',
      sign: 'A deadly drowsiness tugs you',
      description: 'You only brush the spindle. A short rest, you think, will do no harm.',
    },
  ],
};
