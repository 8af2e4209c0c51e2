#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_FIELDS(Language, FIELD(code), FIELD(name), FIELD(file), FIELD(font), FIELD(right_to_left))

void bind_languages(Api& api) {
    using Values = const std::optional<Properties>&;
    api.module("lang", "[Languages and translation](languages.md).")
        .def("add(language)", "The first one becomes the current one.", &Translations::add)
        .def("languages()", "In the order in which they were added.", &Translations::languages)
        .def("current()", "", &Translations::current)
        .def("set_current(code)", "Widgets change at once.", &Translations::set_current)
        .def("prefer(locales)",
             "Sets the language that best suits a list such as `window.locales()`, unless the player has "
             "chosen one.",
             &Translations::prefer)
        .def("on_changed(handler)", "With the new language's code.", on<Translations, &Translations::changed>)
        .def("tr(text, values)", "Its translation, with each `{name}` filled in from `values`.",
             [](Translations& self, std::string_view text, Values values) {
                 return self.tr(text, values.value_or(Properties()));
             })
        .def("trc(context, text, values)", "The same for a text that has several meanings.",
             [](Translations& self, std::string_view context, std::string_view text, Values values) {
                 return self.trc(context, text, values.value_or(Properties()));
             })
        .def("trn(one, many, count, values)",
             "In the form that suits `count`, which is also the value `{count}`.",
             [](Translations& self, std::string_view one, std::string_view many, std::int64_t count,
                Values values) { return self.trn(one, many, count, values.value_or(Properties())); })
        .def("trnc(context, one, many, count, values)", "The same with a context.",
             [](Translations& self, std::string_view context, std::string_view one, std::string_view many,
                std::int64_t count, Values values) {
                 return self.trnc(context, one, many, count, values.value_or(Properties()));
             })
        .def("mark(text)",
             "Gives `text`. It shows `tethys strings` a text that a widget or `tr` will translate later.",
             [](std::string_view text) { return Translations::mark(text); })
        .def("escape_markup(text)", "`text` in a form that shows as it is inside [markup](text.md#markup).",
             [](std::string_view text) { return escape_markup(text); });
}

}  // namespace tethys::script
