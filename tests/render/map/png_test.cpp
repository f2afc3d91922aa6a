#include <librsvg/rsvg.h>

#include "cursus/render/map.hpp"
#include "render/map_club.hpp"
#include "render/pixels.hpp"

namespace cursus::testing {
namespace {

using PaintedMaps = MapClub;
using Painted = render::Owned<cairo_surface_t, cairo_surface_destroy>;
constexpr int painted_width =
    585;  // a quarter of the sheet's, so that its tiles are whole pixels as they are

Painted unpacked(std::string_view png) {
  const auto read = +[](void* unread, unsigned char* bytes, unsigned count) {
    auto& rest = *static_cast<std::string_view*>(unread);
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(bytes), count));
    return CAIRO_STATUS_SUCCESS;
  };
  return Painted(cairo_image_surface_create_from_png_stream(read, &png));
}

/// The colours that plainly differ from those of `svg` painted in one go.
int colours_astray(const std::string& png, const std::string& svg) {
  const Painted ours = unpacked(png);
  const int height = cairo_image_surface_get_height(ours.get());
  const Painted whole(cairo_image_surface_create(CAIRO_FORMAT_RGB24, painted_width, height));
  const render::Owned<RsvgHandle, g_object_unref> drawing(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr));
  const render::Owned<cairo_t, cairo_destroy> canvas(cairo_create(whole.get()));
  const RsvgRectangle frame{0, 0, painted_width, static_cast<double>(height)};
  rsvg_handle_render_document(drawing.get(), canvas.get(), &frame, nullptr);
  cairo_surface_flush(whole.get());
  const unsigned char* one = cairo_image_surface_get_data(ours.get());
  const unsigned char* other = cairo_image_surface_get_data(whole.get());
  int astray = 0;
  for (int at = 0; at < 4 * painted_width * height; ++at)
    astray += at % 4 != 3 && std::abs(one[at] - other[at]) > 24 ? 1 : 0;
  return astray;
}

TEST_F(PaintedMaps, ShowEachReaderTheirOwnOrdersAndNoOthers) {
  const std::string campaign = found(spring);
  send({campaign, "rome"}, "Army-1 attacks Bruttium. Army-2 moves to Italia.");
  send({campaign, "gaul"}, "Army-1 attacks Belgica.");
  const std::string without_orders = render::map_svg(archive.present({campaign, "spectator"}));
  // Rome's is the first to be painted, so the others are made from what it left.
  for (const std::string seat : {"rome", "gaul", "carthage"}) {
    const host::Scene scene = archive.present({campaign, seat});
    const std::string png = render::map_png(scene, painted_width);
    EXPECT_EQ(colours_astray(png, render::map_svg(scene)), 0) << seat;
    EXPECT_EQ(colours_astray(png, without_orders) > 0, seat != "carthage") << seat;
  }
}

TEST_F(PaintedMaps, KeepAPrivateMoveFromOtherReaders) {
  const std::string campaign = found(spring);
  host::Scene told = archive.present({campaign, "rome"});
  told.events.push_back(
      {.kind = "moved", .audience = {"rome"}, .facts = {{"from", "italia"}, {"at", "thrace"}}});
  const std::string secret = render::map_png(told, painted_width);
  const host::Scene untold = archive.present({campaign, "gaul"});
  EXPECT_GT(colours_astray(secret, render::map_svg(untold)), 0);
  EXPECT_EQ(colours_astray(render::map_png(untold, painted_width), render::map_svg(untold)), 0);
}

}  // namespace
}  // namespace cursus::testing
