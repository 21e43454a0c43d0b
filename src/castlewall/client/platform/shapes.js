// Words for declaring what saved data looks like. A shape says no, or throws, to anything else.

/** @typedef {(data: any) => unknown} Shape */

/** @type {Shape} */
export const isObject = (data) => data?.constructor === Object;
/** @type {Shape} */
export const isText = (data) => typeof data === "string";
/** @type {Shape} */
export const isFlag = (data) => typeof data === "boolean";
/** A time or a length: any finite number from 0 up. @type {Shape} */
export const isAmount = (data) => Number.isFinite(data) && data >= 0;

/** @type {(least?: number, most?: number) => Shape} */
export const whole =
  (least = 0, most = Infinity) =>
  (data) =>
    Number.isInteger(data) && data >= least && data <= most;

/** @type {(...values: unknown[]) => Shape} */
export const oneOf =
  (...values) =>
  (data) =>
    values.includes(data);

/** It may be missing, or null. @type {(shape: Shape) => Shape} */
export const optional = (shape) => (data) => data === undefined || data === null || shape(data);

/** @type {(shape: Shape) => Shape} */
export const listOf = (shape) => (data) => Array.isArray(data) && data.every((item) => shape(item));

/** An object used as a table. @type {(value: Shape, key?: Shape) => Shape} */
export const tableOf =
  (value, key = isText) =>
  (data) =>
    isObject(data) && Object.entries(data).every(([name, item]) => key(name) && value(item));

/**
 * An object with these fields. Others may be there too, so a new optional one needs no migration.
 * @type {(shapes: Record<string, Shape>) => Shape}
 */
export function fields(shapes) {
  const names = Object.keys(shapes);
  return (data) => isObject(data) && names.every((name) => shapes[name](data[name]));
}

/**
 * As `fields`, but any of them may be missing.
 * @type {(shapes: Record<string, Shape>) => Shape}
 */
export const someFields = (shapes) => (data) =>
  isObject(data) &&
  Object.entries(shapes).every(([name, shape]) => !(name in data) || shape(data[name]));
