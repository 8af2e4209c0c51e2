#include "widgets/screen_keyboard.hpp"

#include "core/text.hpp"
#include "widgets/panels.hpp"
#include "widgets/phrases.hpp"

namespace tethys::detail {
namespace {

/// Its first child shows the end of the box's text, as the box itself may be covered.
class KeyboardNode final : public PassingPopupNode {
public:
    explicit KeyboardNode(TextBox box) : PassingPopupNode(StackOptions{}), box_(std::move(box)) {}

    void fill(std::string_view keys, const std::function<void()>& submit) {
        const auto self = handle_of_node<Container>(*this);
        preview_ = self.add_label({.align = TextAlign::center}, {.translate = false});
        for (keys = first_characters(keys, 200); !keys.empty();) {
            const std::string_view row = keys.substr(0, keys.find(' '));
            add_row_of_keys(self.add_stack({.row = true}, {.translate = false}), row);
            keys.remove_prefix(std::min(row.size() + 1, keys.size()));
        }
        const StackPanel last = self.add_stack({.row = true});
        last.add_button({"a/A", [this] { change_case(); }}, {.grow = 1.0F});
        last.add_button({phrases::space, [this] { type(" "); }}, {.grow = 4.0F});
        last.add_button({"←", [this] { erase(); }}, {.grow = 1.0F});
        const auto finish = [self, submit] {
            self.remove();
            submit();
        };
        last.add_button({phrases::done, finish}, {.grow = 1.0F});
        tick({});
    }

private:
    void add_row_of_keys(const Container& row, std::string_view letters) {
        std::vector<std::string> all;
        for (std::size_t size = 0; !letters.empty(); letters.remove_prefix(size)) {
            size = std::max<std::size_t>(first_characters(letters, 1).size(), 1);
            // A keyboard runs from left to right in every language.
            all.emplace(look().locale.mirrored ? all.begin() : all.end(), letters.substr(0, size));
        }
        for (const std::string& letter : all) {
            const auto press = [this, index = keys_.size()] { type(std::string(keys_[index].text())); };
            keys_.push_back(
                row.add_button({letter, press}, {.size = {2.0F * look().em, 0.0F}, .grow = 1.0F}));
        }
    }

    void type(const std::string& text) const {
        if (const std::shared_ptr<WidgetNode> box = find_node(box_)) {
            box->on_text({text});
        }
    }

    void erase() const {
        if (const std::shared_ptr<WidgetNode> box = find_node(box_)) {
            // The box knows its characters from its layout.
            box->settle_bounds();
            box->on_key({Key::backspace, KeyAction::pressed});
        }
    }

    void change_case() const {
        for (const Button& key : keys_) {
            const char letter = key.text().front();
            if ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') {
                key.set_text(std::string(1, static_cast<char>(letter ^ 0x20)));
            }
        }
    }

    void tick(Nanoseconds) override {
        constexpr std::size_t longest = 24;
        if (!box_.exists()) {
            remove();
            return;
        }
        const std::string text = on_one_line(box_.text());
        const std::size_t hidden = std::max(count_characters(text), longest) - longest;
        preview_.set_text(text.substr(first_characters(text, hidden).size()) + "_");
    }

    bool on_command(UiCommand command) override {
        if (command != UiCommand::grab) {
            return PassingPopupNode::on_command(command);
        }
        erase();
        return true;
    }

    TextBox box_;
    Label preview_;
    std::vector<Button> keys_;
};

}  // namespace

void open_screen_keyboard(const TextBox& box, std::string_view keys, const std::function<void()>& submit) {
    const auto node = std::make_shared<KeyboardNode>(box);
    const Container handle = PopupNode::open(*node_of(box).ui, node, {.pin = {0.5F, 1.0F}});
    fill_or_remove(handle, [&] { node->fill(keys, submit); });
}

}  // namespace tethys::detail
