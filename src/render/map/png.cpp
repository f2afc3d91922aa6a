// The map as pixels. What every reader sees is painted once, and a reader's orders are painted into a copy.

#include <cmath>
#include <cstring>
#include <memory>

#include <librsvg/rsvg.h>
#include <png.h>

#include "cursus/core/digest.hpp"
#include "cursus/core/recent.hpp"
#include "cursus/core/refusal.hpp"
#include "cursus/render/map.hpp"
#include "render/map/arrows.hpp"
#include "render/map/close_ups.hpp"
#include "render/map/painter.hpp"
#include "render/map/sheet.hpp"
#include "render/pixels.hpp"

namespace cursus::render {
namespace {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;
using Canvas = Owned<cairo_t, cairo_destroy>;
using Drawing = Owned<RsvgHandle, g_object_unref>;

/// Red, green and blue in three bytes. They take the place of the surface's own four, which spoils it.
struct Colours {
  explicit Colours(Surface from)
      : surface(std::move(from)),
        width(cairo_image_surface_get_width(surface.get())),
        height(cairo_image_surface_get_height(surface.get())),
        bytes(cairo_image_surface_get_data(surface.get())) {
    cairo_surface_flush(surface.get());
    unsigned char* const first = bytes;
    const auto count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    for (std::size_t at = 0; at < count; ++at) {
      std::uint32_t pixel = 0;
      std::memcpy(&pixel, first + 4 * at, sizeof pixel);
      first[3 * at] = static_cast<unsigned char>(pixel >> 16U);
      first[3 * at + 1] = static_cast<unsigned char>(pixel >> 8U);
      first[3 * at + 2] = static_cast<unsigned char>(pixel);
    }
  }

  Surface surface;
  int width;
  int height;
  unsigned char* bytes;
};

/// PNG's filters take most of the time, and make a drawn map larger. Only a club's picture gains by them.
std::string png_of(Surface pixels, const Atlas& atlas) {
  const Colours colours(std::move(pixels));
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(colours.width),
                  .height = static_cast<png_uint_32>(colours.height),
                  .format = PNG_FORMAT_RGB,
                  .flags = atlas.picture ? 0U : PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  const Owned<void, g_free> room(g_malloc(size));
  ensure(png_image_write_to_memory(&image, room.get(), &size, 0, colours.bytes, 0, nullptr) != 0,
         "a painted map can be written");
  return {static_cast<const char*>(room.get()), size};
}

std::string jpeg_from(Surface pixels) {
  const Colours colours(std::move(pixels));
  const Owned<GdkPixbuf, g_object_unref> buffer(
      gdk_pixbuf_new_from_data(colours.bytes, GDK_COLORSPACE_RGB, 0, 8, colours.width, colours.height,
                               3 * colours.width, nullptr, nullptr));
  return jpeg_of(buffer.get());
}

Surface pixels_in(std::string_view png) {
  const auto read = +[](void* unread, unsigned char* bytes, unsigned count) {
    auto& rest = *static_cast<std::string_view*>(unread);
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(bytes), count));
    return CAIRO_STATUS_SUCCESS;
  };
  Surface pixels(cairo_image_surface_create_from_png_stream(read, &png));
  ensure(cairo_surface_status(pixels.get()) == CAIRO_STATUS_SUCCESS, "a kept map can be read");
  return pixels;
}

Surface blank_pixels(int width, double height) {
  return Surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, static_cast<int>(height)));
}

Box whole_sheet(const LaidOut& map) {
  return {{map.layout.width / 2, map.layout.height / 2}, map.layout.width, map.layout.height};
}

double height_across(const Box& panel, int width) { return std::round(width * panel.height / panel.width); }

Drawing drawing_of(const LaidOut& map, Painting painting) {
  const std::string svg = sheet_svg(map, "", painting);
  Drawing drawing(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr));
  ensure(drawing != nullptr, "the map is well-formed SVG");
  return drawing;
}

/// `panel` of the sheet goes across the whole width, from `top` down. Only `parts` of it are painted.
void paint_panel(const Surface& pixels, double top, const LaidOut& map, const Drawing& drawing,
                 const Box& panel, std::span<const Box> parts = {}) {
  const int width = cairo_image_surface_get_width(pixels.get());
  const double scale = width / panel.width;
  const RsvgRectangle frame{-std::round(panel.left() * scale), top - std::round(panel.top() * scale),
                            map.layout.width * scale, map.layout.height * scale};
  const Canvas canvas(cairo_create(pixels.get()));
  // Whole pixels, so that no edge is blended with what was there.
  for (const Box& part : parts) {
    cairo_rectangle(canvas.get(), std::floor(frame.x + part.left() * scale),
                    std::floor(frame.y + part.top() * scale), std::ceil(part.width * scale) + 1,
                    std::ceil(part.height * scale) + 1);
  }
  if (!parts.empty()) cairo_clip(canvas.get());
  cairo_rectangle(canvas.get(), 0, top, width, height_across(panel, width));
  cairo_clip(canvas.get());
  ensure(rsvg_handle_render_document(drawing.get(), canvas.get(), &frame, nullptr) != 0,
         "the map can be painted");
}

Surface painted_whole(const LaidOut& map, int width) {
  Surface pixels = blank_pixels(width, height_across(whole_sheet(map), width));
  paint_panel(pixels, 0, map, drawing_of(map, {.scale = width / map.layout.width}), whole_sheet(map));
  return pixels;
}

/// It is found by the hash of all that it is painted from, so a reader gets only what their own scene has.
std::shared_ptr<const std::string> png_without_orders(LaidOut map, int width) {
  constexpr std::size_t most_bytes = 4U << 20U;
  static Recent<std::string> kept(most_bytes);
  map.scene.orders.clear();
  map.scene.reader = spectator_seat;
  const Atlas& atlas = *map.scene.atlas;
  const std::string key = fmt::format(
      "{} {}", width, to_hex(sha256(sheet_svg(map, atlas.picture ? "?" + atlas.picture->version : ""))));
  if (auto known = kept.find(key)) return known;
  auto png = std::make_shared<const std::string>(png_of(painted_whole(map, width), atlas));
  kept.keep(key, png, png->size());
  return png;
}

Surface painted_with_orders(const LaidOut& map, int width) {
  // Unpacking a club's picture costs as much for a part as for the whole.
  if (map.scene.atlas->picture) return painted_whole(map, width);
  Surface pixels = pixels_in(*png_without_orders(map, width));
  const std::vector<Box> arrows = boxes_of_orders(map.scene, map.layout);
  if (!arrows.empty())
    paint_panel(pixels, 0, map, drawing_of(map, {width / map.layout.width, arrows}), whole_sheet(map),
                arrows);
  return pixels;
}

std::string whole_png(const LaidOut& map, int width) {
  if (boxes_of_orders(map.scene, map.layout).empty()) return *png_without_orders(map, width);
  return png_of(painted_with_orders(map, width), *map.scene.atlas);
}

/// Each close-up across the whole width, and under them the whole sheet.
Surface painted_under(const std::vector<Box>& close_ups, const LaidOut& map, int width) {
  constexpr double gap = 12;
  double height = height_across(whole_sheet(map), width);
  for (const Box& panel : close_ups) height += height_across(panel, width) + gap;
  Surface pixels = blank_pixels(width, height);
  // A club's picture is unpacked once for each drawing, so there one serves every panel.
  const Drawing whole = map.scene.atlas->picture ? drawing_of(map, {}) : nullptr;
  double top = 0;
  for (const Box& panel : close_ups) {
    const Drawing part = whole ? nullptr : drawing_of(map, {width / panel.width, {&panel, 1}});
    paint_panel(pixels, top, map, whole ? whole : part, panel);
    top += height_across(panel, width) + gap;
  }
  if (whole) {
    paint_panel(pixels, top, map, whole, whole_sheet(map));
    return pixels;
  }
  const Canvas canvas(cairo_create(pixels.get()));
  cairo_set_source_surface(canvas.get(), painted_with_orders(map, width).get(), 0, top);
  cairo_paint(canvas.get());
  return pixels;
}

}  // namespace

std::string map_png(const host::Scene& scene, int width) {
  const LaidOut map(scene);
  return from_the_painter([&] { return whole_png(map, width); });
}

std::string map_jpeg(const host::Scene& scene, int width) {
  const LaidOut map(scene);
  return from_the_painter([&] { return jpeg_from(painted_whole(map, width)); });
}

std::string map_png_for_mail(const host::Scene& scene) {
  const std::vector<Box> close_ups = close_ups_of(scene);
  // As a PNG, a photograph would make every mail some megabytes long.
  const bool as_jpeg = scene.atlas->picture != nullptr;
  // Alone, the whole sheet needs the pixels to be enlarged.
  if (close_ups.empty()) return as_jpeg ? map_jpeg(scene, 1300) : map_png(scene, 1300);
  const LaidOut map(scene);
  return from_the_painter([&] {
    Surface pixels = painted_under(close_ups, map, 900);
    return as_jpeg ? jpeg_from(std::move(pixels)) : png_of(std::move(pixels), *scene.atlas);
  });
}

}  // namespace cursus::render
