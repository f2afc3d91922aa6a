#include <cmath>
#include <cstring>
#include <memory>

#include <librsvg/rsvg.h>

#include "cursus/core/refusal.hpp"
#include "cursus/render/map.hpp"
#include "render/map/close_ups.hpp"
#include "render/pixels.hpp"

namespace cursus::render {
namespace {

cairo_status_t append_bytes(void* png, const unsigned char* bytes, unsigned count) {
  static_cast<std::string*>(png)->append(reinterpret_cast<const char*>(bytes), count);
  return CAIRO_STATUS_SUCCESS;
}

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

std::string png_of(const Surface& pixels) {
  std::string png;
  ensure(cairo_surface_write_to_png_stream(pixels.get(), append_bytes, &png) == CAIRO_STATUS_SUCCESS,
         "a painted map can be written");
  return png;
}

std::string jpeg_from(const Surface& pixels) {
  cairo_surface_flush(pixels.get());
  const int width = cairo_image_surface_get_width(pixels.get());
  const int height = cairo_image_surface_get_height(pixels.get());
  const unsigned char* from = cairo_image_surface_get_data(pixels.get());
  std::vector<guchar> colours;
  for (int left = width * height; left > 0; --left, from += sizeof(std::uint32_t)) {
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, from, sizeof pixel);
    for (const unsigned shift : {16U, 8U, 0U}) colours.push_back(static_cast<guchar>(pixel >> shift));
  }
  const Owned<GdkPixbuf, g_object_unref> buffer(gdk_pixbuf_new_from_data(
      colours.data(), GDK_COLORSPACE_RGB, 0, 8, width, height, 3 * width, nullptr, nullptr));
  return jpeg_of(buffer.get());
}

/// Each close-up across the whole width, and under them the whole sheet.
Surface painted(const host::Scene& scene, const std::vector<Box>& close_ups, int width) {
  const std::string svg = map_svg(scene);
  const Owned<RsvgHandle, g_object_unref> picture(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr));
  ensure(picture != nullptr, "the map is well-formed SVG");
  RsvgRectangle sheet{};
  rsvg_handle_get_intrinsic_dimensions(picture.get(), nullptr, nullptr, nullptr, nullptr, nullptr, &sheet);
  std::vector<Box> panels = close_ups;
  panels.push_back({{sheet.width / 2, sheet.height / 2}, sheet.width, sheet.height});
  constexpr double gap = 12;
  const auto height_of = [&](const Box& panel) { return std::round(width * panel.height / panel.width); };
  double height = -gap;
  for (const Box& panel : panels) height += height_of(panel) + gap;

  Surface pixels(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, static_cast<int>(height)));
  double top = 0;
  for (const Box& panel : panels) {
    const Owned<cairo_t, cairo_destroy> canvas(cairo_create(pixels.get()));
    cairo_rectangle(canvas.get(), 0, top, width, height_of(panel));
    cairo_clip(canvas.get());
    const double scale = width / panel.width;
    const RsvgRectangle frame{-panel.left() * scale, top - panel.top() * scale, sheet.width * scale,
                              std::round(sheet.height * scale)};
    ensure(rsvg_handle_render_document(picture.get(), canvas.get(), &frame, nullptr) != 0,
           "the map can be painted");
    top += height_of(panel) + gap;
  }
  return pixels;
}

}  // namespace

std::string map_png(const host::Scene& scene, int width) { return png_of(painted(scene, {}, width)); }

std::string map_jpeg(const host::Scene& scene, int width) { return jpeg_from(painted(scene, {}, width)); }

std::string map_png_for_mail(const host::Scene& scene) {
  const std::vector<Box> close_ups = close_ups_of(scene);
  // Alone, the whole sheet needs the pixels to be enlarged.
  const Surface pixels = painted(scene, close_ups, close_ups.empty() ? 1300 : 900);
  // As a PNG, a photograph would make every mail some megabytes long.
  return scene.atlas->picture ? jpeg_from(pixels) : png_of(pixels);
}

}  // namespace cursus::render
