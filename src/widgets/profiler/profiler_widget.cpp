#include <cmath>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "widgets/profiler/graph.hpp"
#include "widgets/profiler/rows.hpp"
#include "widgets/scrolling.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {

/// Between two refreshes it is one picture, so a frame pays for a single image and not for each glyph.
class ProfilerNode final : public ScrollingNode {
public:
    ProfilerNode(View& view, const ProfilerWidgetOptions& given) : view_(view) { configure(given); }

    ProfilerWidgetOptions settings;
    ProfilerFilter filter;
    std::vector<ProfilerRow> rows;
    Connection watching_view;

    void configure(const ProfilerWidgetOptions& given) {
        require_in_range(given.refresh_interval.count(), 0.01, 60.0,
                         "the seconds between a profiler widget's refreshes");
        require_in_range(given.font_size, 1.0F, 256.0F, "a profiler widget's font size");
        check_widget_options({.position = given.bounds.position(), .size = given.bounds.size()});
        settings = given;
        options.z_order = given.z_order;
        refresh_soon();
    }

    void refresh_soon() {
        next_refresh_ = {};
        request_layout();
    }

    /// While it shows.
    void collect(bool wanted) {
        if (std::exchange(collecting_, wanted) != wanted) {
            request_ = wanted ? ui->engine->profiler.start() : CollectionRequest();
        }
    }

    /// What it shows are timings, so none of it is hashed.
    void transfer(Archive& archive) override {
        if (walk_of(archive).inspecting()) {
            return;
        }
        ScrollingNode::transfer(archive);
        archive.keep(settings);
        archive.keep(filter);
        archive.keep(next_refresh_);
        archive.field({}, watching_view);
        collect(options.visible);
    }

    float line() const override { return 1.25F * em(); }

private:
    /// The surface's pixels in one of the widget's own.
    float unit() const {
        return settings.bounds.empty() ? ui->surface->display.density / ui->surface->layout.scale : 1.0F;
    }
    float em() const { return std::clamp(settings.font_size * unit(), 1.0F, 1024.0F); }
    float graph_height() const { return settings.graph_metric.empty() ? 0.0F : 5.0F * em(); }

    bool takes_focus() const override { return false; }
    bool has_own_owner() const override { return true; }

    void on_removed() override {
        collect(false);
        watching_view.disconnect();
    }

    /// It does not shrink to its rows: what takes a click must not depend on timings, or replays would
    /// diverge.
    void follow_view() {
        const PixelRect view = view_.target_rect();
        const float margin = 8.0F * unit();
        const Rect area = settings.bounds.empty()
                              ? Rect{margin, margin, std::min(32.0F * em(), view.size().x - 2.0F * margin),
                                     std::min(52.0F * em(), view.size().y - 2.0F * margin)}
                              : settings.bounds;
        const Vec2 size{std::max(area.width, 1.0F), std::max(area.height, 1.0F)};
        if (options.position != view.position() + area.position() || options.size != size) {
            options.position = view.position() + area.position();
            options.size = size;
            request_layout();
        }
    }

    void tick(Nanoseconds now) override {
        follow_view();
        if (now < next_refresh_) {
            return;
        }
        next_refresh_ = now + std::chrono::round<Nanoseconds>(settings.refresh_interval);
        Engine& engine = ui->engine->engine;
        const auto history = engine.profiler().get_history();
        graph_.update(history, settings.graph_metric);
        // A copy, as the game's provider may change the options.
        rows = make_profiler_rows({history.empty() ? nullptr : history.back(), ui->surface->surface, view_},
                                  history, engine, ProfilerWidgetOptions(settings), filter);
        picture_ = {};
        request_layout();
    }

    void arrange() override {
        const Rect inner = inset(bounds, Vec2{0.75F, 0.5F} * em());
        set_extent(Rect::from_edges(inner.x, std::min(inner.y + graph_height(), inner.bottom()),
                                    inner.right(), inner.bottom()),
                   line() * static_cast<float>(rows.size()));
    }

    void draw_row(Canvas& canvas, const ProfilerRow& row, float y, const TextStyle& style) {
        constexpr std::size_t longest = 200;
        const Color ink = row.heading ? settings.accent_color : settings.text_color;
        float right = viewport().right();
        float taken_from = right;
        for (auto figure = row.figures.rbegin(); figure != row.figures.rend();
             ++figure, right -= 5.2F * em()) {
            if (!figure->empty()) {
                text_.set(*figure, style);
                taken_from = right - text_.size().x - em() / 2.0F;
                canvas.draw_text(text_, {right - text_.size().x, y}, ink);
            }
        }
        const auto saved = canvas.save();
        canvas.clip_to(Rect::from_edges(bounds.x, y, taken_from, y + line()));
        text_.set(on_one_line(first_characters(row.text, longest)), style);
        canvas.draw_text(text_, {viewport().x, y}, ink);
    }

    void paint(Canvas& canvas) {
        TextStyle style{.font = settings.font, .size = em()};
        draw_bar(canvas, settings.text_color.faded(0.3F));
        {
            const auto saved = canvas.save();
            canvas.clip_to(viewport());
            for (auto index = static_cast<std::size_t>(offset() / line()); index < rows.size(); ++index) {
                const float y = viewport().y + line() * static_cast<float>(index) - offset();
                if (y >= viewport().bottom()) {
                    break;
                }
                draw_row(canvas, rows[index], y, style);
            }
        }
        if (graph_height() > 0.0F) {
            style.color = settings.text_color;
            graph_.draw(
                canvas,
                {viewport().x, viewport().y - graph_height(), viewport().width, graph_height() - em() / 2.0F},
                style, settings.accent_color);
        }
    }

    void draw(Canvas& canvas) override {
        // Its text is too small for a surface's large pixels, so it waits until those have been enlarged.
        if (ui->surface->layout.pixelated && !ui->draws_tools) {
            ui->waiting_tools.push_back(this);
            return;
        }
        const Transform to_display = canvas.transform();
        const Rect exact = to_display.bounds_of(bounds.intersection(parent->bounds));
        const PixelRect pixels = PixelRect::from_edges(
            static_cast<int>(std::lround(exact.x)), static_cast<int>(std::lround(exact.y)),
            static_cast<int>(std::lround(exact.right())), static_cast<int>(std::lround(exact.bottom())));
        if (pixels.empty() || !bounds.overlaps(parent->bounds)) {
            return;
        }
        if (const std::pair pose{pixels, offset()}; std::exchange(painted_, pose) != pose || !picture_) {
            Canvas sheet({pixels.width, pixels.height}, settings.background_color);
            sheet.set_transform(Transform::translation(-pixels.position()) * to_display);
            paint(sheet);
            picture_ = Image(sheet.finish());
        }
        const auto saved = canvas.save();
        canvas.set_transform({});
        canvas.draw_image(picture_, pixels.position());
    }

    View& view_;
    CollectionRequest request_;
    bool collecting_ = false;
    Nanoseconds next_refresh_{};
    ProfilerGraph graph_;
    TextLayout text_;
    Image picture_;
    /// Where `picture_` lies on the display, and how far it is scrolled.
    std::pair<PixelRect, float> painted_;
};

}  // namespace detail

ProfilerWidget::ProfilerWidget(Ui& ui, View& view, const ProfilerWidgetOptions& options)
    : node_(std::make_shared<detail::ProfilerNode>(view, options)) {
    const detail::UiState& state = detail::UiState::of(ui);
    ViewManager& views = state.surface->views;
    bool on_surface = false;
    for (std::size_t index = 0; index < views.size(); ++index) {
        on_surface = on_surface || &views[index] == &view;
    }
    if (!on_surface) {
        throw Error(ErrorCode::not_found, "a profiler widget's view must be on the main surface");
    }
    node_->watching_view = views.view_removed.connect([node = node_.get(), &view](const View& removed) {
        if (&removed == &view) {
            node->remove();
        }
    });
    state.root->add(node_, {.z_order = options.z_order, .visible = false});
}

// NOLINTNEXTLINE(bugprone-exception-escape): only the removal of a dialog can throw
ProfilerWidget::~ProfilerWidget() { dispose(); }

void ProfilerWidget::show() {
    if (node_->ui == nullptr) {
        throw Error(ErrorCode::stale_handle, "the profiler widget has been disposed of");
    }
    if (!visible()) {
        node_->collect(true);
        node_->options.visible = true;
        node_->refresh_soon();
    }
}

void ProfilerWidget::hide() {
    node_->collect(false);
    if (std::exchange(node_->options.visible, false)) {
        node_->request_layout();
    }
}

bool ProfilerWidget::visible() const { return node_->ui != nullptr && node_->options.visible; }

void ProfilerWidget::dispose() {
    if (node_->ui) {
        node_->remove();
    }
}

const ProfilerWidgetOptions& ProfilerWidget::options() const { return node_->settings; }
void ProfilerWidget::set_options(const ProfilerWidgetOptions& options) { node_->configure(options); }

ProfilerWidget& ProfilerWidget::set_measurement_visible(std::string_view key, bool visible) {
    node_->filter.keys[std::string(key)] = visible;
    node_->refresh_soon();
    return *this;
}

ProfilerWidget& ProfilerWidget::set_measurement_visible(std::string_view source, std::string_view key,
                                                        bool visible) {
    node_->filter.keys_of_sources[{std::string(source), std::string(key)}] = visible;
    node_->refresh_soon();
    return *this;
}

ProfilerWidget& ProfilerWidget::set_source_visible(std::string_view source, bool visible) {
    node_->filter.sources[std::string(source)] = visible;
    node_->refresh_soon();
    return *this;
}

std::string ProfilerWidget::text() const {
    std::string text;
    for (const detail::ProfilerRow& row : node_->rows) {
        text += detail::on_one_line(row.text);
        for (const std::string& figure : row.figures) {
            text += figure.empty() ? "" : "\t" + figure;
        }
        text += '\n';
    }
    return text;
}

}  // namespace tethys
