interface Table<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value under a key of a `Map` or `WeakMap`, which is made and put there if there is none. */
export function getOrInsert<Key, Value>(table: Table<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const known = table.get(key);
  if (known !== undefined) return known;
  const made = make();
  table.set(key, made);
  return made;
}

/** Works a fact out once for each world, or other object, and forgets it along with that object. */
export function memoised<Key extends object, Fact>(compute: (key: Key) => Fact): (key: Key) => Fact {
  const known = new WeakMap<Key, Fact>();
  return (key) => {
    const fact = known.get(key);
    if (fact !== undefined || known.has(key)) return fact as Fact;
    return known.set(key, compute(key)).get(key) as Fact;
  };
}

/** Works a fact out once for each name, and keeps it for as long as the function is kept. */
export function memoisedByName<Fact>(compute: (name: string) => Fact): (name: string) => Fact {
  const known = new Map<string, Fact>();
  return (name) => (known.has(name) ? known : known.set(name, compute(name))).get(name) as Fact;
}

/** Works a value out when it is first asked for. */
export function lazy<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}
