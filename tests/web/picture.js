'use strict';

const assert = require('node:assert/strict');
const { PNG } = require('playwright-core/lib/utilsBundle');

class Picture {
  constructor(bytes) {
    Object.assign(this, PNG.sync.read(bytes));
  }

  at(x, y) {
    return [...this.data.subarray(4 * (y * this.width + x)).subarray(0, 3)];
  }

  /** How many of its pixels pass that test. */
  count(test) {
    let count = 0;
    for (let index = 0; index < this.data.length; index += 4) {
      count += test(this.data.subarray(index, index + 3));
    }
    return count;
  }

  /** The part of its pixels in which some channel is more than `tolerance` from the other's. */
  differenceFrom(other, tolerance = 8) {
    assert.deepEqual([this.width, this.height], [other.width, other.height]);
    let count = 0;
    for (let index = 0; index < this.data.length; index += 4) {
      count += [0, 1, 2].some((channel) => Math.abs(this.data[index + channel] - other.data[index + channel]) > tolerance);
    }
    return count / (this.width * this.height);
  }
}

exports.Picture = Picture;
