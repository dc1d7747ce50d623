import schema from '../../schema/map.schema.json' with { type: 'json' };

const { room, classicRoom } = schema.definitions;

/** The fields of a room that a classic map ignores. */
export const FULL_ONLY_FIELDS = Object.keys(room.properties).filter((field) => !(field in classicRoom.properties));
