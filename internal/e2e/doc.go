// Package e2e tests the pages in Chromium, against the real server and database.
package e2e
