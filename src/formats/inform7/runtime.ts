// The part of every Inform 7 game that does not depend on the map: mapkit's rules of play.
import { NOT_HERE, NOT_READY } from '../../engine/narrate.js';
import { literal } from './text.js';

const NAMES_STOWAWAY = ['take', 'get', 'use', 'x', 'examine']
  .map((verb) => `the typed-line is "${verb} [wording of the stowaway]"`)
  .join(' or ');

export const RULES = `Part 1 - The rules of play

A room can be map-entered. A room can be map-required. A room can be map-winning. A room can be map-losing.

A map-item is a kind of thing. A map-item is usually proper-named. A map-item is usually privately-named.
A map-item has a text called the wording. A map-item can be map-fixed.

[A hidden item waits here, out of play. If it has a refusal of its own, its map-haunt is the room where that is said.]
The map-hideaway is a privately-named container.
A map-item has an object called the map-haunt.

A map-exit is a kind of object. A map-exit has a text called the wording.
A map-exit has an object called the map-origin. A map-exit has an object called the map-bearing.

The chosen-object is an object that varies.

[Each of these succeeds when it has dealt with the matter.]
The passing rules are an object based rulebook.
The exit-hiding rules are an object based rulebook.
The hazard rules are an object based rulebook.
The withholding rules are an object based rulebook.
The item-using rules are an object based rulebook.
The upkeep rules are a rulebook.
The item-hiding rules are a rulebook.

To decide whether the player is unready:
	if the number of map-required not map-entered rooms is 0, decide no;
	decide yes.

To refuse the unready player:
	say ${literal(NOT_READY)};
	say line break.

To settle the turn:
	follow the item-hiding rules;
	follow the upkeep rules.

To settle into (place - a room):
	now the place is map-entered;
	follow the item-hiding rules;
	follow the hazard rules for the place;
	if the rule succeeded:
		end the story saying "You have lost";
	otherwise if the place is map-losing:
		end the story saying "You have lost";
	otherwise if the place is map-winning:
		end the story finally saying "You have won";
	otherwise:
		settle the turn.

To arrive in (place - a room):
	now the place is map-entered;
	move the player to the place, without printing a room description;
	settle into the place;
	try looking.

Last carry out looking when the story has not ended:
	let the tally be 0;
	repeat with the way-out running through map-exits:
		if the map-origin of the way-out is the location:
			follow the exit-hiding rules for the way-out;
			unless the rule succeeded:
				say "[if the tally is 0]Exits: [otherwise], [end if][wording of the way-out]";
				increment the tally;
	if the tally is greater than 0, say ".".

Before going:
	repeat with the way-out running through map-exits:
		if the map-origin of the way-out is the location and the map-bearing of the way-out is the noun:
			follow the passing rules for the way-out;
			stop the action.

Instead of taking a map-item which is not carried by the player:
	follow the withholding rules for the noun;
	unless the rule succeeded:
		if the noun is map-fixed:
			say "You can't take that.";
		otherwise:
			now the player carries the noun;
			say "Taken.";
			settle the turn.

Rule for printing a parser error when the latest parser error is the can't see any such thing error:
	say ${literal(NOT_HERE)}.

Instead of dropping a map-item:
	say "You may need that yet."

Using is an action applying to one thing. Understand "use [something]" as using.

Carry out using:
	if the player does not carry the noun:
		follow the withholding rules for the noun;
		if the rule succeeded, stop the action;
	follow the item-using rules for the noun;
	unless the rule succeeded:
		say "Nothing happens."

[The map's names are compared with the whole line first, since they may be any text at all.]
Map-passing is an action applying to nothing. Understand "mapkitgo" as map-passing.
Map-taking is an action applying to nothing. Understand "mapkittake" as map-taking.
Map-using is an action applying to nothing. Understand "mapkituse" as map-using.

Carry out map-passing:
	follow the passing rules for the chosen-object.

Carry out map-taking:
	if the chosen-object is a thing (called the belonging), try taking the belonging.

Carry out map-using:
	if the chosen-object is a thing (called the belonging), try using the belonging.

After reading a command:
	now the chosen-object is nothing;
	let the typed-line be the substituted form of "[the player's command]";
	now the typed-line is the typed-line in lower case;
	repeat with the way-out running through map-exits:
		if the map-origin of the way-out is the location:
			if the typed-line is "[wording of the way-out]" or the typed-line is "go [wording of the way-out]":
				now the chosen-object is the way-out;
				change the text of the player's command to "mapkitgo";
				make no decision;
	repeat with the belonging running through map-items enclosed by the location:
		if the typed-line is "take [wording of the belonging]" or the typed-line is "get [wording of the belonging]":
			now the chosen-object is the belonging;
			change the text of the player's command to "mapkittake";
			make no decision;
		if the typed-line is "use [wording of the belonging]":
			now the chosen-object is the belonging;
			change the text of the player's command to "mapkituse";
			make no decision;
	repeat with the stowaway running through map-items in the map-hideaway:
		if the map-haunt of the stowaway is the location:
			if ${NAMES_STOWAWAY}:
				follow the withholding rules for the stowaway;
				reject the player's command.`;
