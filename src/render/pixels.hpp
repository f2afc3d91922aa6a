#pragma once

#include <memory>
#include <string>

#include <gdk-pixbuf/gdk-pixbuf.h>

namespace cursus::render {

template <class Thing, auto release>
using Owned = std::unique_ptr<Thing, std::integral_constant<decltype(release), release>>;

std::string jpeg_of(GdkPixbuf* pixels);

}  // namespace cursus::render
