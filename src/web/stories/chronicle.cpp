// The chronicle: for a member, for anyone once it is published, and as a folder.

#include "cursus/core/files.hpp"
#include "cursus/packs/zipped.hpp"
#include "cursus/render/book.hpp"
#include "cursus/render/map.hpp"
#include "cursus/render/picture.hpp"
#include "cursus/text/numbers.hpp"
#include "web/stories/stories.hpp"

namespace cursus::embedded {
const Files& web_assets();
}

namespace cursus::web::stories {
namespace {

constexpr std::string_view preview_file = "preview.jpg";

/// As a page by itself, which has nothing of whoever asked for it.
std::string whole_page(Visit visit, const host::Chronicle& chronicle, const Json& places) {
  visit.caller = {};
  visit.situation = chronicle.situation;
  Json values = render::book_json(chronicle);
  values.update(places);
  return fragment(visit, "chronicle_alone.html", std::move(values));
}

host::Scene scene_of_file(host::Host& host, const host::Caller& reader, std::string_view step) {
  host::Archive archive(host);
  if (step == "now") return archive.present(reader);
  const std::vector<host::Step> steps = archive.steps(reader);
  const auto number = static_cast<std::size_t>(text::number_from_digits(step).value_or(-1));
  if (number >= steps.size()) throw Refusal(Cause::not_found, "The chronicle has no such file.");
  return archive.after(reader, steps[number].turn);
}

net::Response file_of_chronicle(host::Host& host, const host::Caller& caller, const std::string& file) {
  constexpr int preview_width = 1000;
  const host::Caller anyone{caller.campaign, Seat(spectator_seat)};
  const std::string stem = file.substr(0, file.rfind('.'));
  const std::string name = file == preview_file ? "now" : stem.substr(stem.find('-') + 1);
  net::Response response;
  if (file.starts_with("photograph-")) {
    response.body = host::Stories(host).photograph(anyone, name);
  } else {
    const host::Scene scene = scene_of_file(host, anyone, name);
    if (!scene.has_map()) throw Refusal(Cause::not_found, "This campaign is played without a map.");
    response.body =
        file == preview_file ? render::map_jpeg(scene, preview_width) : render::map_for_book(scene);
  }
  // By its bytes, as an import may have brought any.
  response.content_type = render::picture_type(response.body);
  if (response.content_type.empty())
    response.content_type =
        file.starts_with("photograph-") ? "application/octet-stream" : "image/svg+xml; charset=utf-8";
  if (name != "now") response.headers.emplace_back("Cache-Control", "private, max-age=600");
  return response;
}

host::Caller public_reader(const Visit& visit) {
  return host::Chronicles(visit.host).reader_at(visit.path.at("campaign"), visit.path.at("link"));
}

}  // namespace

Json desk_card(const Visit& visit) {
  const auto page = host::Chronicles(visit.host).page(visit.caller);
  return {{"published", page ? visit.full_url(*page) : ""},
          {"publishes", visit.caller.seat == coordinator_seat}};
}

net::Response chronicle(const Visit& visit) {
  const host::Chronicle read = host::Chronicles(visit.host).read(visit.caller);
  Json values = render::book_json(read);
  values.update(desk_card(visit));
  values.update({{"files", visit.url("chronicle/")}, {"in_site", true}});
  return show(visit, {.file = "chronicle.html",
                      .title = "Chronicle",
                      .values = std::move(values),
                      .styles = {"stories.css", "chronicle.css"},
                      .scripts = {"chronicle.js"}});
}

net::Response chronicle_file(const Visit& visit) {
  return file_of_chronicle(visit.host, visit.caller, visit.path.at("file"));
}

net::Response download(const Visit& visit) {
  const host::Chronicle read = host::Chronicles(visit.host).read(visit.caller);
  const std::string folder = "chronicle/";
  Files files{{folder + "index.html", whole_page(visit, read, {{"files", ""}, {"assets", ""}})}};
  for (const char* asset : {"icon.svg", "site.css", "stories.css", "chronicle.css", "chronicle.js"})
    files[folder + asset] = embedded::web_assets().at(asset);
  if (const host::Scene now =
          host::Archive(visit.host).present({visit.caller.campaign, Seat(spectator_seat)});
      now.has_map()) {
    files[folder + render::map_file(now, std::nullopt)] = render::map_for_book(now);
    for (std::size_t step = 0; step + 1 < read.scenes.size(); ++step)
      files[folder + render::map_file(now, step)] = render::map_for_book(
          host::Archive(visit.host)
              .after({visit.caller.campaign, Seat(spectator_seat)}, read.scenes[step].steps.front().turn));
  }
  for (const host::ToldBattle& battle : read.battles) {
    for (const store::Story& story : battle.stories) {
      for (const store::Photograph& photograph : story.photographs)
        files[folder + render::file_of(photograph)] =
            host::Stories(visit.host).photograph(visit.caller, photograph.name);
    }
  }

  return {.content_type = "application/zip",
          .headers = {{"Content-Disposition", R"(attachment; filename="chronicle.zip")"}},
          .body = packs::zipped(files)};
}

net::Response publish(const Visit& visit) {
  const bool is_public = visit.field("public") == "yes";
  host::Chronicles(visit.host).set_public(visit.caller, is_public);
  return redirect(
      visit, visit.url("chronicle"),
      is_public ? "The chronicle is published." : "The chronicle is withdrawn, and its address has ended.");
}

net::Response published(const Visit& visit) {
  const host::Caller reader = public_reader(visit);
  const host::Chronicles chronicles(visit.host);
  const host::Chronicle read = chronicles.read(reader);
  const std::string page = chronicles.page(reader).value_or("");
  const std::string url = visit.full_url(page);
  return {.content_type = "text/html; charset=utf-8",
          .body = whole_page(
              visit, read,
              {{"files", visit.site_url(page) + "/"},
               {"url", url},
               {"preview", read.scenes.back().has_map() ? url + "/" + std::string(preview_file) : ""}})};
}

net::Response published_file(const Visit& visit) {
  return file_of_chronicle(visit.host, public_reader(visit), visit.path.at("file"));
}

}  // namespace cursus::web::stories
