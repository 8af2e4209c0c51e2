// The modules of FreeType that the built-in font does without: PostScript outlines, and hints for fonts
// that have none.

#include <new>

#include <freetype/ftmodapi.h>

#include "draw/text/font_file.hpp"

// No public header declares them. A driver's class begins with that of a module.
extern "C" {
extern const FT_Module_Class autofit_module_class;
extern const FT_Module_Class cff_driver_class;
extern const FT_Module_Class psaux_module_class;
extern const FT_Module_Class psnames_module_class;
}

namespace tethys::detail {
namespace {

void add_opentype_modules(FT_Library library) {
    for (const FT_Module_Class* const module :
         {&autofit_module_class, &cff_driver_class, &psaux_module_class, &psnames_module_class}) {
        if (FT_Add_Module(library, module) != 0) {
            throw std::bad_alloc();
        }
    }
}

}  // namespace

FontReader* tethys_opentype_reader() { return add_opentype_modules; }

}  // namespace tethys::detail
