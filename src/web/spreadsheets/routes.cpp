#include "cursus/host/muster_roll.hpp"
#include "cursus/render/spreadsheets.hpp"
#include "web/topics.hpp"

namespace cursus::web {
namespace {

net::Response csv_download(const std::string& name, std::string body) {
  return {.content_type = "text/csv; charset=utf-8",
          .headers = {{"Content-Disposition", "attachment; filename=\"" + name + ".csv\""}},
          .body = std::move(body)};
}

/// `Asking` is a Call of the API or a Visit to a page.
template <class Asking>
net::Response standings_download(const Asking& asking) {
  return csv_download("standings", render::standings_csv(host::Archive(asking.host).present(asking.caller)));
}

template <class Asking>
net::Response rosters_download(const Asking& asking) {
  return csv_download("rosters", render::rosters_csv(host::Archive(asking.host).present(asking.caller),
                                                     host::muster_roll(asking.host, asking.caller)));
}

}  // namespace

Topic spreadsheets_topic() {
  return {
      .api = {{"GET", "/api/v1/campaigns/{id}/standings.csv", host::Access::member, standings_download<Call>},
              {"GET", "/api/v1/campaigns/{id}/rosters.csv", host::Access::member, rosters_download<Call>}},
      .pages = {{"GET", "/c/{campaign}/{seat}/standings.csv", Who::member, standings_download<Visit>},
                {"GET", "/c/{campaign}/{seat}/rosters.csv", Who::member, rosters_download<Visit>}}};
}

}  // namespace cursus::web
