
'use strict';
{
  const globals = this;
  const django = globals.django || (globals.django = {});

  
  django.pluralidx = function(n) {
    const v = (n > 1);
    if (typeof v === 'boolean') {
      return v ? 1 : 0;
    } else {
      return v;
    }
  };
  

  /* gettext library */

  django.catalog = django.catalog || {};
  
  const newcatalog = {
    "%(begun)s of %(count)s ladder begun": [
      "%(begun)s of %(count)s ladder begun",
      "%(begun)s of %(count)s ladders begun"
    ],
    "%(count)s found it tricky": [
      "%(count)s found it tricky",
      "%(count)s found it tricky"
    ],
    "%(count)s has not finished, and will score nothing in it.": [
      "%(count)s has not finished, and will score nothing in it.",
      "%(count)s have not finished, and will score nothing in it."
    ],
    "%(count)s here": [
      "%(count)s here",
      "%(count)s here"
    ],
    "%(count)s hint": [
      "%(count)s hint",
      "%(count)s hints"
    ],
    "%(count)s hint used": [
      "%(count)s hint used",
      "%(count)s hints used"
    ],
    "%(count)s ladder": [
      "%(count)s ladder",
      "%(count)s ladders"
    ],
    "%(count)s ladder left": [
      "%(count)s ladder left",
      "%(count)s ladders left"
    ],
    "%(count)s ladder was added.": [
      "%(count)s ladder was added.",
      "%(count)s ladders were added."
    ],
    "%(count)s letter right": [
      "%(count)s letter right",
      "%(count)s letters right"
    ],
    "%(count)s life": [
      "%(count)s life",
      "%(count)s lives"
    ],
    "%(count)s more": [
      "%(count)s more",
      "%(count)s more"
    ],
    "%(count)s more player is not shown.": [
      "%(count)s more player is not shown.",
      "%(count)s more players are not shown."
    ],
    "%(count)s of %(total)s done": [
      "%(count)s of %(total)s done",
      "%(count)s of %(total)s done"
    ],
    "%(count)s of %(total)s finished": [
      "%(count)s of %(total)s finished",
      "%(count)s of %(total)s finished"
    ],
    "%(count)s of %(total)s finished today": [
      "%(count)s of %(total)s finished today",
      "%(count)s of %(total)s finished today"
    ],
    "%(count)s of %(total)s played": [
      "%(count)s of %(total)s played",
      "%(count)s of %(total)s played"
    ],
    "%(count)s of %(total)s reached the target": [
      "%(count)s of %(total)s reached the target",
      "%(count)s of %(total)s reached the target"
    ],
    "%(count)s of your %(total)s words is on a ladder.": [
      "%(count)s of your %(total)s words is on a ladder.",
      "%(count)s of your %(total)s words are on a ladder."
    ],
    "%(count)s other": [
      "%(count)s other",
      "%(count)s others"
    ],
    "%(count)s over par": [
      "%(count)s over par",
      "%(count)s over par"
    ],
    "%(count)s player went another way.": [
      "%(count)s player went another way.",
      "%(count)s players went another way."
    ],
    "%(count)s point": [
      "%(count)s point",
      "%(count)s points"
    ],
    "%(count)s second left.": [
      "%(count)s second left.",
      "%(count)s seconds left."
    ],
    "%(count)s shares first place!": [
      "%(count)s shares first place!",
      "%(count)s share first place!"
    ],
    "%(count)s step": [
      "%(count)s step",
      "%(count)s steps"
    ],
    "%(count)s step so far": [
      "%(count)s step so far",
      "%(count)s steps so far"
    ],
    "%(count)s step to go": [
      "%(count)s step to go",
      "%(count)s steps to go"
    ],
    "%(count)s step to go (%(shortcut)s by rare words)": [
      "%(count)s step to go (%(shortcut)s by rare words)",
      "%(count)s steps to go (%(shortcut)s by rare words)"
    ],
    "%(count)s undo": [
      "%(count)s undo",
      "%(count)s undos"
    ],
    "%(count)s win": [
      "%(count)s win",
      "%(count)s wins"
    ],
    "%(count)s wrong try": [
      "%(count)s wrong try",
      "%(count)s wrong tries"
    ],
    "%(name)s last moved %(count)s day ago.": [
      "%(name)s last moved %(count)s day ago.",
      "%(name)s last moved %(count)s days ago."
    ],
    "%(name)s last moved %(count)s hour ago.": [
      "%(name)s last moved %(count)s hour ago.",
      "%(name)s last moved %(count)s hours ago."
    ],
    "%(name)s last moved %(count)s minute ago.": [
      "%(name)s last moved %(count)s minute ago.",
      "%(name)s last moved %(count)s minutes ago."
    ],
    "%(name)s reached %(target)s after %(count)s step.": [
      "%(name)s reached %(target)s after %(count)s step.",
      "%(name)s reached %(target)s after %(count)s steps."
    ],
    "%(name)s: %(count)s step, %(matched)s matching.": [
      "%(name)s: %(count)s step, %(matched)s matching.",
      "%(name)s: %(count)s steps, %(matched)s matching."
    ],
    "%(names)s wins!": [
      "%(names)s wins!",
      "%(names)s win!"
    ],
    "%(start)s to %(target)s in %(count)s step. Can you do it?": [
      "%(start)s to %(target)s in %(count)s step. Can you do it?",
      "%(start)s to %(target)s in %(count)s steps. Can you do it?"
    ],
    "%(word)s, %(count)s player": [
      "%(word)s, %(count)s player",
      "%(word)s, %(count)s players"
    ],
    "It can be done in %(count)s step.": [
      "It can be done in %(count)s step.",
      "It can be done in %(count)s steps."
    ],
    "Last week: %(name)s won with %(count)s point.": [
      "Last week: %(name)s won with %(count)s point.",
      "Last week: %(name)s won with %(count)s points."
    ],
    "Last week: %(names)s won with %(count)s point each.": [
      "Last week: %(names)s won with %(count)s point each.",
      "Last week: %(names)s won with %(count)s points each."
    ],
    "Players find their own way. The shortest takes %(count)s step.": [
      "Players find their own way. The shortest takes %(count)s step.",
      "Players find their own way. The shortest takes %(count)s steps."
    ],
    "Shortest ladder: %(count)s step (%(words)s words)": [
      "Shortest ladder: %(count)s step (%(words)s words)",
      "Shortest ladder: %(count)s steps (%(words)s words)"
    ],
    "Shortest ladder: %(count)s step, or %(everyday_par)s in everyday words": [
      "Shortest ladder: %(count)s step, or %(everyday_par)s in everyday words",
      "Shortest ladder: %(count)s steps, or %(everyday_par)s in everyday words"
    ],
    "The queue holds %(count)s stack, front first": [
      "The queue holds %(count)s stack, front first",
      "The queue holds %(count)s stacks, front first"
    ],
    "We took %(headings)s for a heading.": [
      "We took %(headings)s for a heading.",
      "We took %(headings)s for headings."
    ],
    "You did it in %(count)s step": [
      "You did it in %(count)s step",
      "You did it in %(count)s steps"
    ],
    "You have %(count)s point in all.": [
      "You have %(count)s point in all.",
      "You have %(count)s points in all."
    ],
    "You have %(count)s point this week.": [
      "You have %(count)s point this week.",
      "You have %(count)s points this week."
    ],
    "You reached %(target)s after %(count)s step.": [
      "You reached %(target)s after %(count)s step.",
      "You reached %(target)s after %(count)s steps."
    ],
    "\u2713 %(count)s step": [
      "\u2713 %(count)s step",
      "\u2713 %(count)s steps"
    ]
  };
  for (const key in newcatalog) {
    django.catalog[key] = newcatalog[key];
  }
  

  if (!django.jsi18n_initialized) {
    django.gettext = function(msgid) {
      const value = django.catalog[msgid];
      if (typeof value === 'undefined') {
        return msgid;
      } else {
        return (typeof value === 'string') ? value : value[0];
      }
    };

    django.ngettext = function(singular, plural, count) {
      const value = django.catalog[singular];
      if (typeof value === 'undefined') {
        return (count == 1) ? singular : plural;
      } else {
        return value.constructor === Array ? value[django.pluralidx(count)] : value;
      }
    };

    django.gettext_noop = function(msgid) { return msgid; };

    django.pgettext = function(context, msgid) {
      let value = django.gettext(context + '\x04' + msgid);
      if (value.includes('\x04')) {
        value = msgid;
      }
      return value;
    };

    django.npgettext = function(context, singular, plural, count) {
      let value = django.ngettext(context + '\x04' + singular, context + '\x04' + plural, count);
      if (value.includes('\x04')) {
        value = django.ngettext(singular, plural, count);
      }
      return value;
    };

    django.interpolate = function(fmt, obj, named) {
      if (named) {
        return fmt.replace(/%\(\w+\)s/g, function(match){return String(obj[match.slice(2,-2)])});
      } else {
        return fmt.replace(/%s/g, function(match){return String(obj.shift())});
      }
    };


    /* formatting library */

    django.formats = {
    "DATETIME_FORMAT": "j F Y H:i",
    "DATETIME_INPUT_FORMATS": [
      "%d/%m/%Y %H:%M:%S",
      "%d/%m/%Y %H:%M:%S.%f",
      "%d/%m/%Y %H:%M",
      "%Y-%m-%d %H:%M:%S",
      "%Y-%m-%d %H:%M:%S.%f",
      "%Y-%m-%d %H:%M",
      "%Y-%m-%d"
    ],
    "DATE_FORMAT": "j F Y",
    "DATE_INPUT_FORMATS": [
      "%d/%m/%Y",
      "%d/%m/%y",
      "%Y-%m-%d"
    ],
    "DECIMAL_SEPARATOR": ",",
    "FIRST_DAY_OF_WEEK": 1,
    "MONTH_DAY_FORMAT": "j F",
    "NUMBER_GROUPING": 3,
    "SHORT_DATETIME_FORMAT": "d/m/Y H:i",
    "SHORT_DATE_FORMAT": "d/m/Y",
    "THOUSAND_SEPARATOR": "\u00a0",
    "TIME_FORMAT": "H:i",
    "TIME_INPUT_FORMATS": [
      "%H:%M:%S",
      "%H:%M:%S.%f",
      "%H:%M"
    ],
    "YEAR_MONTH_FORMAT": "F Y"
  };

    django.get_format = function(format_type) {
      const value = django.formats[format_type];
      if (typeof value === 'undefined') {
        return format_type;
      } else {
        return value;
      }
    };

    /* add to global namespace */
    globals.pluralidx = django.pluralidx;
    globals.gettext = django.gettext;
    globals.ngettext = django.ngettext;
    globals.gettext_noop = django.gettext_noop;
    globals.pgettext = django.pgettext;
    globals.npgettext = django.npgettext;
    globals.interpolate = django.interpolate;
    globals.get_format = django.get_format;

    django.jsi18n_initialized = true;
  }
};

