/** Seeds are whole numbers from 0 up to this. */
export const MAX_SEED = 2 ** 32 - 1;
