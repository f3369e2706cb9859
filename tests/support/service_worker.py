"""Reaching the service worker behind a page in Chromium."""

import json

from tests.support.waiting import wait_until


def wait_for_worker(page):
    """Until it is active. Returns it.

    Not until it controls the page: one that was loading as the worker began is never claimed.
    """
    state = "async () => (await navigator.serviceWorker.getRegistration())?.active?.state"
    wait_until(lambda: page.evaluate(state) == "activated")
    return page.context.service_workers[-1]


def deliver_push(page, message):
    """As a push service would, once decrypted. Text is sent as it is, and all else as JSON.

    Returns the notifications once it is among them: Chromium loses one if asked for them too soon.
    """
    worker = wait_for_worker(page)
    worker.evaluate(
        """() => {
          self.shown = false;
          registration.showNotification = async (...given) => {
            await ServiceWorkerRegistration.prototype.showNotification.apply(registration, given);
            self.shown = true;
          };
        }"""
    )
    session, registrations = page.context.new_cdp_session(page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    session.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("true") and registrations)  # events come only during a call
    push = {
        "origin": page.evaluate("location.origin"),
        "registrationId": registrations[0]["registrationId"],
        "data": message if isinstance(message, str) else json.dumps(message),
    }
    session.send("ServiceWorker.deliverPushMessage", push)
    wait_until(lambda: worker.evaluate("self.shown"))
    session.detach()
    return notifications(page)


def notifications(page):
    """Those on show."""
    return page.evaluate(
        """async () => (await (await navigator.serviceWorker.ready).getNotifications())
          .map(({ title, body, data, renotify }) => ({ title, body, url: data.url, renotify }))"""
    )


def click_notification(page):
    """What the worker then does: ("focus" or "open", the address).

    Only a person's own click lets it raise a window, so those two calls are recorded, not made.
    """
    done = wait_for_worker(page).evaluate(
        """async () => {
          const [notification] = await registration.getNotifications();
          return new Promise((resolve) => {
            clients.openWindow = (url) => resolve(["open", url]);
            WindowClient.prototype.focus = function () { resolve(["focus", this.url]) };
            const click = new NotificationEvent("notificationclick", { notification });
            dispatchEvent(Object.assign(click, { waitUntil() {} }));
          });
        }"""
    )
    return tuple(done)
