#include "maps/tiled/project.hpp"

#include "assets/files.hpp"
#include "core/text.hpp"
#include "maps/tiled/loader.hpp"

namespace tethys::detail::tiled {

std::vector<std::string> split_at_commas(std::string_view text) {
    std::vector<std::string> items;
    while (!text.empty()) {
        items.emplace_back(take_until(text, ","));
    }
    return items;
}

void Project::read_nearest(const Element& root, Loader& loader) {
    std::filesystem::path folder = to_path(root.document().path()).lexically_normal();
    while (documents_.empty() && folder.has_relative_path() && folder.filename() != "..") {
        folder = folder.parent_path();
        if (!searched_.insert(to_text(folder)).second) {
            return;
        }
        for (const std::string& name : loader.mounts().list(folder.empty() ? "." : to_text(folder))) {
            // A Mac leaves a hidden file of that suffix beside each.
            if (to_lower(name).ends_with(".tiled-project") && !name.starts_with("._")) {
                read(root, to_text(folder / to_path(name)), loader);
            }
        }
    }
}

void Project::read(const Element& user, const std::string& path, Loader& loader) {
    const Document& document = *documents_.emplace_back(loader.open(user, path, "project"));
    for (const Element& element : document.root().children("propertyType")) {
        // The first projects had only enums, and did not say so.
        Type type{element, element.choice("type", {"enum", "class"}) == 0 ? "enum" : "class"};
        for (const Element& member : element.children("member")) {
            type.members.emplace(member.text("name"), member);
        }
        loader.allowances.details.spend(element, 16 * std::ssize(element.text("values")));
        type.values = split_at_commas(element.text("values"));
        types_.emplace(element.text("name"), std::move(type));
    }
}

Project::Type* Project::find(std::string_view name, std::string_view kind) {
    const auto found = types_.find(name);
    return found != types_.end() && !name.empty() && found->second.kind == kind ? &found->second : nullptr;
}

}  // namespace tethys::detail::tiled
