#include "scene/drawings/drawing_set.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/checks.hpp"
#include "core/first_failure.hpp"
#include "core/sorting.hpp"
#include "draw/text/laid_text.hpp"
#include "scene/scene_state.hpp"

namespace tethys::detail {

namespace {

void check_options(const DrawingOptions& options) {
    require_finite(options.position + options.pin, "a drawing's position");
    require_finite(options.scale, "a drawing's scale");
    require_finite(options.rotation.degrees(), "a drawing's rotation");
    require_in_range(options.opacity, 0.0F, 1.0F, "a drawing's opacity");
    if (options.attached_to != Sprite()) {
        sprite_of(inside_of(options.attached_to));
    }
}

bool has_expired(const DrawingRow& row) { return row.life && row.life->over(); }

}  // namespace

void throw_stale_drawing() {
    throw Error(ErrorCode::stale_handle,
                "this drawing is gone, or was never added: it, or what held it, has been removed");
}

DrawingRow& row_of(const DrawingHandle& handle) {
    DrawingRow* const row = handle.owner ? handle.owner->rows.find(handle.id) : nullptr;
    if (!row) {
        throw_stale_drawing();
    }
    return *row;
}

void DrawingSet::attach(Id drawing) {
    const auto& [holder, id] = inside_of(rows[drawing].options.attached_to);
    // A layer that goes disposes only of sprites that have extras.
    holder->find_sprite(id).extended();
    std::vector<Drawing>& attached = holder->sprite_sides[id].drawings;
    if (attached.size() == attached.capacity()) {
        std::erase_if(attached, [](const Drawing& old) { return !old.exists(); });
        attached.reserve(2 * attached.size() + 1);
    }
    attached.push_back(make_handle<Drawing>(shared_from_this(), drawing));
}

Id DrawingSet::add_root(std::uint32_t number) {
    const Id id = rows.insert({});
    rows[id].sequence = ++serials;
    rows[id].next_seed = std::uint64_t{number} << 32U;
    return id;
}

Id DrawingSet::add(Id parent, DrawingContent content, const DrawingOptions& options) {
    check_options(options);
    DrawingRow& holder = rows[parent];
    if (holder.depth >= Drawings::max_depth && content.index() == 0) {
        throw Error(
            ErrorCode::limit_exceeded,
            fmt::format("composites are nested more than {} deep, which is the limit", Drawings::max_depth));
    }
    if (holder.disposing) {
        throw Error(ErrorCode::invalid_state, "nothing can be added to drawings that are being disposed of");
    }
    const Id id = rows.insert({});
    DrawingRow& row = rows[id];
    row.options = options;
    row.parent = parent;
    row.depth = holder.depth + 1;
    row.sequence = ++serials;
    row.origin = Making::next(Thing::drawing);
    row.content = std::move(content);
    if (options.attached_to != Sprite()) {
        attach(id);
    }
    const DrawingRow* const last = holder.children.empty() ? &row : rows.find(holder.children.back());
    holder.sorted = holder.sorted && last != nullptr && last->options.z_order <= options.z_order;
    holder.children.push_back(id);
    ++revision;
    return id;
}

std::uint64_t DrawingSet::take_seed(Id parent) {
    DrawingRow& row = rows[parent];
    return row.parent != Id{} ? take_seed(row.parent) : row.next_seed++;
}

Transform DrawingSet::placement(const DrawingRow& row) const {
    const DrawingOptions& options = row.options;
    const Vec2 carried = options.attached_to.exists() ? options.attached_to.drawn_position() : row.carried;
    const Transform turn = options.rotation == Angle{} ? Transform{} : Transform::rotation(options.rotation);
    return {turn.x_axis * options.scale.x, turn.y_axis * options.scale.y,
            options.position + options.pin * rows[row.parent].pinboard + carried};
}

void DrawingSet::put_in_order(std::vector<Id>& children) const {
    std::erase_if(children, [this](Id child) { return !rows.find(child); });
    sort_compactly(children, {},
                   [this](Id child) { return std::pair(rows[child].options.z_order, rows[child].sequence); });
}

void DrawingSet::tidy_children(DrawingRow& row) const {
    if (!row.sorted) {
        put_in_order(row.children);
    } else if (row.removed_children > 0) {
        std::erase_if(row.children, [this](Id child) { return !rows.find(child); });
    }
    row.sorted = true;
    row.removed_children = 0;
}

void DrawingSet::dispose(Id id) {
    const std::shared_ptr<DrawingSet> alive = shared_from_this();
    FirstFailure outcome;
    if (DrawingRow* const row = rows.find(id);
        row != nullptr && !std::exchange(row->disposing, true) && sides.find(id) != nullptr) {
        outcome.attempt([&] { sides[id].events.disposing.emit(); });
    }
    // A handler may have removed what holds it, which then finished the job.
    outcome.attempt([&] { dispose_children(id); });
    if (rows.find(id)) {
        const std::shared_ptr<void> leaving = sides.take(id);
        DrawingRow* const holder = rows.find(rows.erase(id).parent);
        if (holder != nullptr && 2 * ++holder->removed_children > holder->children.size()) {
            tidy_children(*holder);
        }
        ++revision;
    }
    outcome.rethrow();
}

void DrawingSet::dispose_children(Id id) {
    const std::shared_ptr<DrawingSet> alive = shared_from_this();
    const DrawingRow* const row = rows.find(id);
    FirstFailure outcome;
    // A copy, as handlers may add and remove.
    for (const Id child : row ? row->children : std::vector<Id>()) {
        outcome.attempt([&] { dispose(child); });
    }
    outcome.rethrow();
}

void DrawingSet::lose_sprite(Id id) {
    DrawingRow* const row = rows.find(id);
    if (row == nullptr || row->disposing) {
        return;
    }
    // Particles that have been born never followed the sprite, so they live their lives out.
    if (auto* const emitter = std::get_if<EmitterContent>(&row->content);
        emitter && emitter->pool.count > 0) {
        emitter->options.rate = 0.0F;
        emitter->lingers = true;
    } else {
        dispose(id);
    }
}

void DrawingSet::clear() {
    rows.clear();
    sides.clear();
}

void DrawingSet::advance_children(Id id, FrameTime time) {
    tidy_children(rows[id]);
    for (const Id child : rows[id].children) {
        DrawingRow& row = rows[child];
        const FrameTime own = row.options.real_time ? FrameTime{time.real, time.real} : time;
        if (row.options.attached_to.exists()) {
            row.carried = row.options.attached_to.drawn_position();
        }
        advance_fade(row, own.game);
        if (row.life) {
            row.life->advance(own.game);
        }
        if (advance_content(row, own.game) || row.fade_ended || has_expired(row)) {
            eventful_.push_back(child);
        }
        if (!row.children.empty()) {
            advance_children(child, own);
        }
    }
}

void DrawingSet::advance_fade(DrawingRow& row, Seconds elapsed) {
    const Seconds head_start = take_spare_time(row.spare_from_fading, elapsed);
    if (!row.fade) {
        return;
    }
    row.fade_ended = row.fade->track.advance(elapsed + head_start);
    const float opacity = std::lerp(row.fade->from, row.fade->to, row.fade->track.progress());
    revision += std::exchange(row.options.opacity, opacity) != opacity ? 1 : 0;
    if (row.fade_ended) {
        row.spare_from_fading = row.fade->track.overshoot();
        row.fade.reset();
    }
}

bool DrawingSet::advance_content(DrawingRow& row, Seconds elapsed) {
    if (auto* const text = std::get_if<TextContent>(&row.content)) {
        revision += text->advance(elapsed) ? 1 : 0;
        return text->grew || text->finished || text->cues_announced < text->cues_met;
    }
    if (auto* const emitter = std::get_if<EmitterContent>(&row.content)) {
        revision += emitter->advance(elapsed, {placement(row), row.options.rotation}) ? 1 : 0;
        row.life = emitter->lingers && emitter->pool.count == 0 ? Track{} : row.life;
    } else if (auto* const rope = std::get_if<RopeContent>(&row.content);
               rope != nullptr && rope->is_trail()) {
        revision += rope->advance(elapsed, placement(row).origin) ? 1 : 0;
    } else if (auto* const light = std::get_if<LightContent>(&row.content);
               light != nullptr && light->options.flicker > 0.0F && elapsed > Seconds()) {
        light->age += elapsed;
        ++revision;
    }
    return false;
}

void DrawingSet::raise_events() {
    const std::shared_ptr<DrawingSet> alive = shared_from_this();
    // Taken out, so that none is left in it if a handler throws.
    std::vector<Id> taken = std::exchange(eventful_, {});
    for (const Id id : taken) {
        raise_events_of(id);
    }
    taken.clear();
    eventful_ = std::move(taken);
}

/// After each event the drawing may be gone.
void DrawingSet::raise_events_of(Id id) {
    const auto text = [&] { return rows.find(id) ? std::get_if<TextContent>(&rows[id].content) : nullptr; };
    if (rows.find(id) != nullptr && std::exchange(rows[id].fade_ended, false) && sides.find(id) != nullptr) {
        sides[id].events.fade_to_completed.emit();
    }
    // The handlers get a copy, as one may set another text.
    if (text() != nullptr && std::exchange(text()->grew, false) && sides.find(id) != nullptr) {
        sides[id].text_events.text_revealed.emit(
            announced_.assign(text()->layout.plain_text(), 0, text()->shown_bytes()));
    }
    while (text() != nullptr && text()->cues_announced < text()->cues_met) {
        const std::vector<TextCue>& cues = text()->layout.laid().cues;
        if (const std::size_t cue = text()->cues_announced++;
            cue < cues.size() && !cues[cue].event.empty() && sides.find(id) != nullptr) {
            sides[id].text_events.text_event.emit(announced_.assign(cues[cue].event));
        }
    }
    if (text() != nullptr && std::exchange(text()->finished, false) && sides.find(id) != nullptr) {
        sides[id].text_events.text_reveal_complete.emit(announced_.assign(text()->layout.plain_text()));
    }
    if (rows.find(id) && has_expired(rows[id])) {
        dispose(id);
    }
}

void DrawingRow::Fade::transfer(Archive& archive) {
    archive.field("from", from);
    archive.field("to", to);
    archive.field("track", track);
    require_loaded(archive, "fade", std::min(from, to) >= 0.0F && std::max(from, to) <= 1.0F);
}

void DrawingRow::transfer(Archive& archive) {
    if (!keep_whole(archive, options)) {
        DrawingOptions own = options;
        archive.field("position", own.position);
        transfer_unless(archive, "pin", own.pin, {});
        archive.field("attached_to", own.attached_to);
        archive.field("scale", own.scale);
        archive.field("rotation", own.rotation);
        archive.field("z_order", own.z_order);
        archive.field("opacity", own.opacity);
        transfer_choice(archive, "blend_mode", own.blend_mode, BlendMode::erase);
        archive.field("visible", own.visible);
        archive.field("real_time", own.real_time);
        require_loaded(archive, "opacity", own.opacity >= 0.0F && own.opacity <= 1.0F);
        options = std::move(own);
    }
    archive.field("fade", fade);
    transfer_time(archive, "spare_from_fading", spare_from_fading);
    archive.field("life", life);
    archive.field("next_seed", next_seed);
    archive.field("content", content);
    store(archive, "fade_ended", fade_ended);
    store(archive, "carried", carried);
    archive.keep(parent);
    archive.keep(sequence);
    archive.keep(origin);
    archive.keep(children);
    archive.keep(removed_children);
    archive.keep(sorted);
    archive.keep(depth);
    archive.keep(disposing);
    archive.keep(pinboard);
}

void describe_drawings(Archive& archive, DrawingSet& set, Id root) {
    const FieldGroup group(archive, set.rows[root].parent == Id{} ? "drawings" : "");
    DrawingRow& row = set.rows[root];
    label_thing(archive, row.sequence, row.origin);
    row.transfer(archive);
    std::vector<Id> children = row.children;
    std::erase_if(children, [&](Id child) { return !set.rows.find(child); });
    sort_compactly(children, {}, [&](Id child) { return set.rows[child].sequence; });
    transfer_each(archive, "children", children, [&](Id child) { describe_drawings(archive, set, child); });
}

void DrawingSide::transfer(Archive& archive) {
    archive.field({}, events.disposing);
    archive.field({}, events.fade_to_completed);
    archive.field({}, text_events.text_revealed);
    archive.field({}, text_events.text_reveal_complete);
    archive.field({}, text_events.text_event);
}

void DrawingSet::transfer(Archive& archive) {
    archive.field({}, rows);
    archive.field({}, sides);
    archive.keep(serials);
    revision += archive.restoring() ? 1 : 0;
}

}  // namespace tethys::detail
