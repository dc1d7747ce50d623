/** Whether a text seems to have comments that start with "#". */
export const hasHashComments = (text: string): boolean => /(^|[ \t])#/m.test(text.replace(/"[^"\n]*"/g, ''));
