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
