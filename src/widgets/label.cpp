#include "widgets/label.hpp"

#include "draw/text/laid_text.hpp"
#include "widgets/finding.hpp"

namespace tethys {
namespace detail {

void check_markup(std::string_view text, const Look& look) { Markup().parse(text, look.line_style); }

LabelNode::LabelNode(const LabelOptions& label)
    : caption(label.text, label.scale, label.align), label_(label) {
    label_.text.clear();
    if (label.markup) {
        caption.use_markup(label.color);
    }
}

void LabelNode::set_text(std::string_view text) {
    if (label_.markup && text != caption.text()) {
        check_markup(text, look());
    }
    if (caption.set(text)) {
        link_ = 0;
        request_layout();
    }
}

void LabelNode::transfer(Archive& archive) {
    WidgetNode::transfer(archive);
    archive.field("text", caption);
    archive.keep(link_);
}

const TextLayout& LabelNode::laid_in(float width) {
    return caption.laid(look(), std::max(width, 1.0F), label_.shrink ? options.size.y : 0.0F);
}

void LabelNode::on_click(Vec2 point) {
    if (const std::optional<std::string> target = laid().link_at(point - bounds.position())) {
        notify(label_.on_link, *target);
    }
}

bool LabelNode::on_command(UiCommand command) {
    if (command == UiCommand::accept && link_ < link_count()) {
        notify(label_.on_link, std::string(laid().laid().links[link_]));
        return true;
    }
    const int next = link_ + look().step_of(command);
    request_redraw();
    return next >= 0 && next < link_count() && std::exchange(link_, next) != next;
}

void LabelNode::draw_chosen_link(Canvas& canvas) {
    const LaidText& text = laid().laid();
    for (const TextLine& line : text.lines) {
        Rect area;
        for (const Glyph& glyph : text.glyphs_of(line)) {
            area =
                text.spans[glyph.span].link == link_ + 1 ? area.united(LaidText::area_of(glyph, line)) : area;
        }
        canvas.fill_rect({bounds.x + area.x, bounds.y + area.y, area.width, area.height},
                         look().theme.focus_ring.faded(0.35F));
    }
}

void LabelNode::draw(Canvas& canvas) {
    if (focused && link_count() > 0) {
        draw_chosen_link(canvas);
    } else {
        look().draw_focus(canvas, *this, bounds);
    }
    const Color color = label_.markup ? colors::white : label_.color.value_or(look().theme.text.color);
    canvas.draw_text(laid(), bounds.position(), color.faded(Look::opacity_of(*this)), shown(),
                     ui->engine->real_time);
    ui->animating = ui->animating || laid().laid().moves;
}

}  // namespace detail

using detail::add_node;
using detail::node_of;

Label Container::add_label(const LabelOptions& label, const WidgetOptions& options) const {
    if (label.markup) {
        check_markup(label.text, node_of(*this).look());
    }
    return add_node<Label, detail::LabelNode>(*this, label, options);
}

Label Container::find_label(std::string_view text) const {
    return detail::find_handle<Label, detail::LabelNode>(*this, text);
}

const std::string& Label::text() const { return node_of<detail::LabelNode>(*this).caption.text(); }

void Label::set_text(std::string_view text) const { node_of<detail::LabelNode>(*this).set_text(text); }

}  // namespace tethys
