@echo off
rem Runs start.py with the bundle's own Python. If that fails, the window stays open.
setlocal DisableDelayedExpansion
title kitpress
set "program=%~dp0@PROGRAM@"
if not exist "%program%\AMD64\python.exe" goto not_unzipped

"%program%\AMD64\python.exe" -I -B -c "" <nul
if not "%errorlevel%"=="0" goto cannot_run

"%program%\AMD64\python.exe" -I -B -X utf8 "%program%\start.py" %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:not_unzipped
echo kitpress cannot find its other files.
echo If you opened the zip file: close this window, right-click the zip file, and choose "Extract All".
echo Then double-click start.bat in the new folder. Always copy that whole folder.
goto failed

:cannot_run
echo kitpress cannot run here. It needs 64-bit Windows 10 or later.
echo If you have that, unzip the whole kitpress folder again, into Documents.
echo If this computer blocks new programs, ask the person who manages it.
echo You can still print the games: open the folder "kits", and then index.html.

:failed
pause
exit /b 1
