// The benchmark's drawings on a 2D canvas that the processor draws. An Emscripten library, for main.cpp.

addToLibrary({
  $page: {},

  $newContext: (width, height) => new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }),

  // Fills the path that has been traced, or strokes it if it has a width.
  $finishPath: (context, color, width) => {
    if (width === 0) {
      context.fillStyle = color;
      context.fill();
    } else {
      context.strokeStyle = color;
      context.lineWidth = width;
      context.stroke();
    }
  },

  $marks__deps: ['$page', '$finishPath'],
  $marks: {
    block(context, x, y, width, height, color) {
      context.fillStyle = color;
      context.fillRect(x, y, width, height);
    },
    panel(context, x, y, width, height, radius, fill, border, borderWidth) {
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      finishPath(context, fill, 0);
      finishPath(context, border, borderWidth);
    },
    circle(context, x, y, radius, color, width) {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      finishPath(context, color, width);
    },
    path(context, points, color, width) {
      context.beginPath();
      for (let index = 0; index < points.length; index += 2) context.lineTo(points[index], points[index + 1]);
      finishPath(context, color, width);
    },
    light(context, x, y, radius, color) {
      if (!page.fades[color]) {
        page.fades[color] = context.createRadialGradient(0, 0, 0, 0, 0, 1);
        page.fades[color].addColorStop(0, color);
        page.fades[color].addColorStop(1, `${color.slice(0, 7)}00`);
      }
      context.globalCompositeOperation = 'lighter';
      context.setTransform(radius, 0, 0, radius, x, y);
      marks.circle(context, 0, 0, 1, page.fades[color], 0);
    },
    sprite(context, picture, x, y, added) {
      if (added) context.globalCompositeOperation = 'lighter';
      context.drawImage(page.pictures[picture], x, y);
    },
    placed(context, picture, x, y, scale, angle, filtered) {
      const image = page.pictures[picture];
      const [cosine, sine] = [scale * Math.cos(angle), scale * Math.sin(angle)];
      context.imageSmoothingEnabled = filtered;
      context.setTransform(cosine, sine, -sine, cosine, x, y);
      context.drawImage(image, -image.width / 2, -image.height / 2);
    },
    group(context, x, y, width, height, opacity, sprites) {
      page.layer.clearRect(0, 0, width, height);
      for (const [, picture, left, top] of sprites) page.layer.drawImage(page.pictures[picture], left - x, top - y);
      context.globalAlpha = opacity / 255;
      context.drawImage(page.layer.canvas, 0, 0, width, height, x, y, width, height);
    },
    label(context, text, x, y, size, color) {
      const ascent = 0.928;
      context.font = `${size}px bench`;
      context.fillStyle = color;
      context.fillText(text, x, y + Math.round(ascent * size));
    },
  },

  canvas_begin__deps: ['$page', '$newContext'],
  canvas_begin: (width, height, font, fontSize) => {
    document.fonts.add(new FontFace('bench', HEAPU8.slice(font, font + fontSize)));
    Object.assign(page, { context: newContext(width, height), layer: newContext(240, 240), pictures: [], frames: [], fades: {} });
    Object.assign(page.context, { miterLimit: 4, textRendering: 'geometricPrecision' });
  },

  canvas_add_picture: (pixels, width, height, stride) => {
    const plain = new ImageData(width, height);
    for (let index = 0; index < width * height; ++index) {
      const at = pixels + 4 * (Math.floor(index / width) * stride + (index % width));
      const [blue, green, red, alpha] = HEAPU8.subarray(at, at + 4);
      plain.data.set([...[red, green, blue].map((level) => (level * 255) / alpha), alpha], 4 * index);
    }
    const context = newContext(width, height);
    context.putImageData(plain, 0, 0);
    page.pictures.push(context.canvas.transferToImageBitmap());
  },

  canvas_add_frame__deps: ['$marks', '$UTF8ToString'],
  canvas_add_frame: (text) => {
    page.frames.push(JSON.parse(UTF8ToString(text)).map(([name, ...rest]) => marks[name].bind(null, page.context, ...rest)));
  },

  canvas_paint: (frame) => {
    page.context.save();
    for (const draw of page.frames[frame]) draw();
    page.context.restore();
    // It draws nothing until a pixel is asked for.
    page.context.getImageData(0, 0, 1, 1);
  },

  canvas_read: (pixels, stride) => {
    const { data, width, height } = page.context.getImageData(0, 0, page.context.canvas.width, page.context.canvas.height);
    for (let index = 0; index < width * height; ++index) {
      const at = pixels / 4 + Math.floor(index / width) * stride + (index % width);
      HEAPU32[at] = (data[4 * index + 3] << 24) | (data[4 * index] << 16) | (data[4 * index + 1] << 8) | data[4 * index + 2];
    }
  },
});
