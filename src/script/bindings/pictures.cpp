#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_FIELDS(SheetRegion, FIELD(area), FIELD(frame_size), FIELD(margin), FIELD(spacing))

namespace {

/// Throws if not even one fits.
std::int64_t count_frames(const Image& image, Size frame) {
    image.frame(0, frame);
    return std::int64_t{image.size().width / frame.width} * (image.size().height / frame.height);
}

Animation animate_strip(const Image& image, Size frame, Seconds each, std::optional<Playback> playback) {
    constexpr std::int64_t most = 65536;
    const std::int64_t count = count_frames(image, frame);
    std::vector<Image> images;
    while (std::ssize(images) < std::min(count, most)) {
        images.push_back(image.frame(static_cast<int>(images.size()), frame));
    }
    return {images, each, playback.value_or(Playback::repeat)};
}

void bind_bitmap(Api& api) {
    api.methods<Borrowed<Bitmap>>("Pixels in memory. They count from 0.")
        .def("size()", "", &Bitmap::size)
        .def("get(x, y)", "", &Bitmap::get)
        .def("set(x, y, color)", "", &Bitmap::set)
        .def("erase_color(color)", "Makes the pixels of exactly that colour transparent.",
             &Bitmap::erase_color)
        .def("to_png()", "The bytes of that file.", &Bitmap::to_png)
        .def("image()", "A copy that can be drawn.", [](const Bitmap& pixels) { return Image(pixels); });
}

void bind_tilesheet(Api& api) {
    api.methods<Tilesheet>("A picture with named regions of equal frames.")
        .def("exists()", "", &Tilesheet::exists)
        .def("dispose()", "Frames that were taken from it go on working.", &Tilesheet::dispose)
        .def("on_disposed(handler)", "",
             [](const Tilesheet& sheet, const Handler<>& handler, Runtime& runtime) {
                 const Subscription subscription =
                     subscribe(runtime, sheet.disposed(), handler.function, handler);
                 runtime.owner().handlers.back().ends_by_chance = true;
                 return subscription;
             })
        .def("add_region(name, region)", "", &Tilesheet::add_region)
        .def("frame(region, index)", "Row by row from 1, which is the default.",
             [](const Tilesheet& sheet, std::string_view region, std::optional<Index> index) {
                 const Size grid = sheet.grid(region);
                 return sheet.frame(region, index.value_or(Index()).among(
                                                std::int64_t{grid.width} * grid.height, "a frame's index"));
             })
        .def("frame_at(region, column, row)", "These count from 0, as cells do.",
             [](const Tilesheet& sheet, std::string_view region, Cell cell) {
                 return sheet.frame(region, cell);
             })
        .def("frames(region)", "", &Tilesheet::frames)
        .def("grid(region)", "Its columns and rows of frames.", &Tilesheet::grid);
}

void bind_text_layout(Api& api) {
    api.methods<Borrowed<TextLayout>>("Text that is shaped and broken into lines.")
        .def("set(text, style)", "", &TextLayout::set)
        .def("text()", "", &TextLayout::text)
        .def("style()", "", &TextLayout::style)
        .def("size()", "The width of the longest line, and the height of all.", &TextLayout::size)
        .def("plain_text()", "Without its tags.", &TextLayout::plain_text)
        .def("link_at(x, y)", "The target of the `[link]` there.", &TextLayout::link_at)
        .def("line_count()", "", &TextLayout::line_count)
        .def("cluster_end(index)", "The last byte of the character that holds that byte. Both count from 1.",
             [](const TextLayout& layout, Index index) {
                 return layout.cluster_end(index.among(std::ssize(layout.plain_text()), "a byte's index"));
             });
}

}  // namespace

void bind_pictures(Api& api) {
    bind_bitmap(api);
    bind_tilesheet(api);
    bind_text_layout(api);
    api.methods<Image>("A picture, or a rectangle of one.")
        .def("size()", "", &Image::size)
        .def("region(x, y, width, height)", "", &Image::region)
        .def("frame(index, width, height)", "Of a sheet of equal frames, row by row from 1.",
             [](const Image& image, Index index, Size size) {
                 return image.frame(index.among(count_frames(image, size), "a frame's index"), size);
             })
        .def("replace(bitmap)", "Gives the picture new pixels, in every copy and region of it.",
             [](const Image& image, const Bitmap& pixels) { image.replace(pixels); })
        .def("update(x, y, bitmap)",
             "Replaces only the pixels from there on, and costs as much as those are many.", &Image::update)
        .def("animation(width, height, seconds, playback)",
             "All its frames of that size, each for that time.", animate_strip);

    api.methods<Font>("A typeface.")
        .def("with_fallback(fallback)", "For characters that it lacks.", &Font::with_fallback);

    api.methods<Shader>("GLSL, with values for its uniforms. The CPU renderer ignores it.")
        .def("clone()", "With uniforms of its own.", &Shader::clone)
        .def("set(uniform, value)", "",
             [](const Shader& shader, std::string_view uniform, float value) { shader.set(uniform, value); })
        .def("set_numbers(uniform, values)", "For a vector, a matrix or an array.",
             [](const Shader& shader, std::string_view uniform, const std::vector<float>& values) {
                 shader.set(uniform, std::span(values));
             })
        .def("set_color(uniform, color)", "",
             [](const Shader& shader, std::string_view uniform, Color color) { shader.set(uniform, color); })
        .def("set_image(uniform, image, sampling)", "",
             [](const Shader& shader, std::string_view uniform, const Image& image,
                std::optional<Sampling> sampling) {
                 shader.set(uniform, image, sampling.value_or(Sampling::bilinear));
             });

    api.methods<Animation>("Frames and their order.")
        .def("followed_by(next)", "This one once, and then that.", &Animation::followed_by)
        .def("playback()", "", &Animation::playback)
        .def("next()?", "The one that follows it.", &Animation::next)
        .def("with_playback(playback)", "", &Animation::with_playback)
        .def("frames()", "", [](const Animation& animation) {
            return std::vector(animation.frames().begin(), animation.frames().end());
        });

    api.methods<AnimationSheet>("The frames of an Aseprite file, an atlas, a GIF or a WebP.")
        .def("all()", "Every frame, repeating.", &AnimationSheet::all)
        .def("tag(name)", "A tag of Aseprite's, or an animation of an atlas.", &AnimationSheet::tag)
        .def("tag_names()", "In the file's order.", &AnimationSheet::tag_names)
        .def("image(name)", "A frame of an atlas, or what a slice cuts from the first frame that it is in.",
             &AnimationSheet::image)
        .def("slice(name)", "That image's place in its frame, with its pivot and its borders.",
             &AnimationSheet::slice)
        .def("image_names()", "In the file's order.", &AnimationSheet::image_names)
        .def("layer_names()", "From the lowest up. One in a group is `group/layer`.",
             &AnimationSheet::layer_names)
        .def("user_data()", "Aseprite's: `sprite`, and by their names `layers`, `tags`, `slices` and `cels`.",
             &AnimationSheet::user_data);
}

}  // namespace tethys::script
