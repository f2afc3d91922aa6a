#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/game_page.hpp"
#include "cursus/host/sessions.hpp"
#include "cursus/web/routes.hpp"
#include "cursus/web/site.hpp"

// What every page is written with. docs/contributor/pages.md shows how to add one.
namespace cursus::web {

struct DesignerJobs;

/// A request for a page, from a browser that may have it. A POST has passed the check against forgery.
struct Visit {
  host::Host& host;
  const net::Request& request;
  const SiteOptions& options;
  const Metrics& metrics;
  DesignerJobs& designer;
  PathParameters path;
  net::Fields form;  ///< what was posted: valid UTF-8, with "\n" for a line break
  host::Keyring keyring;
  /// These two are set on the pages under /c/{campaign}/{seat}/.
  host::Caller caller;
  host::Situation situation;

  /// Empty if it was not posted.
  [[nodiscard]] std::string field(std::string_view name) const;
  /// Every value of a name, as from a row of checkboxes.
  [[nodiscard]] std::vector<std::string> fields(std::string_view name) const;

  /// The address of one of the site's pages, from "" or "new".
  [[nodiscard]] std::string site_url(std::string_view page) const;
  /// The address of one of this seat's pages, from "orders" or "battles/b1".
  [[nodiscard]] std::string url(std::string_view page) const;
  [[nodiscard]] std::string url(const host::Caller& seat, std::string_view page) const;
  /// With the scheme and the host, to be passed on to someone.
  [[nodiscard]] std::string full_url(std::string_view page) const;
};

/// The turn may have been resolved since the request came in, by this very request too.
Visit as_it_stands(Visit visit);

/// The fields of a form or a query whose names start with `prefix`, without it.
Entries fields_under(const net::Fields& fields, std::string_view prefix);
/// A count from a form, which may be left empty. Throws a Refusal that names `what`.
int posted_count(std::string_view text, std::string_view what, int most = 999);

/// A part of a page that has a template of its own.
struct Card {
  std::string file;
  Json values;
};

struct Page {
  std::string file;  ///< in src/web/templates; it fills <main>, and starts with its <h1>
  std::string title;
  /// Every template also has {{root}}, {{base}} (this seat's pages), {{assets}}, {{turn}} and {{turn_title}}.
  /// A form that posts must hold {{>form.html}}.
  Json values = Json::object();
  std::vector<std::string> styles;   ///< in src/web/assets, besides site.css
  std::vector<std::string> scripts;  ///< modules, likewise
  std::vector<Card> cards;           ///< they fill {{{topics}}}
  bool wide = false;                 ///< as wide as the window, for a map
  bool bare = false;  ///< with no masthead, and reloading itself without a script: for a projector
  int status = 200;
};

/// A whole page, in the layout.
net::Response show(const Visit& visit, Page page);
/// One template by itself.
std::string fragment(const Visit& visit, std::string_view file, Json values);
/// How a form that worked ends. The notice heads the next page.
net::Response redirect(const Visit& visit, std::string url, std::string_view notice = "");
/// For a form that comes back with a Refusal.
int status_for(Cause cause);
/// 200 if there is none.
inline int status_for(const Refusal* refusal) {
  return refusal != nullptr ? status_for(refusal->cause()) : 200;
}
/// For {{>time.html}}, which shows it in the reader's own zone.
Json time_json(Time time);

}  // namespace cursus::web
