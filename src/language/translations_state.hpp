#pragma once

#include <vector>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/language/translations.hpp>

#include "core/transfer.hpp"
#include "language/catalog.hpp"

namespace tethys::detail {

/// The inside of a `Translations`.
struct TranslationsState {
    struct Known {
        std::vector<Language> languages;
        /// By the same index. A language without a file has an empty handle.
        std::vector<Resource<Catalog>> catalogs;
    };

    static constexpr std::size_t none = Translations::max_languages;

    ResourceCache& cache;
    SeldomChanged<Known> known{};
    std::size_t current = none;
    /// The code of the language that the player has chosen. It becomes the current one when it is added.
    std::string chosen{};

    /// Null if the current language has none. Its address changes when its file is reloaded.
    std::shared_ptr<const Catalog> catalog() const {
        return current != none && known->catalogs[current] ? known->catalogs[current].snapshot() : nullptr;
    }

    /// `none` if no language has that code.
    std::size_t index_of(std::string_view code) const;
};

void transfer_translations(Archive& archive, Translations& translations);

/// With each `{name}` that `values` has replaced. `{{` and `}}` are braces.
std::string fill_in_values(std::string_view text, const Properties& values);

}  // namespace tethys::detail
